import { type ReactNode, useRef } from "react";
import { Button } from "./Button.tsx";
import type { IconData } from "./Icon.tsx";

export function FileButton({
  icon,
  onFile,
  children,
}: {
  icon: IconData;
  onFile(file: File): void;
  children: ReactNode;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that choosing the same file again is a change.
          target.value = "";
        }}
      />
    </>
  );
}
