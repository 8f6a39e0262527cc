import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./Button.tsx";

interface FileButtonProps extends ComponentProps<typeof Button> {
  onFile(file: File): void;
}

export function FileButton({ onFile, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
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
