import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../../../client/design/Button.tsx";

/** A button that may stay in place after it has spent something, and so ignores the rest of a double click. */
export function SpendButton({ onClick, ...rest }: ComponentProps<typeof Button>): ReactNode {
  return <Button {...rest} onClick={(event) => event.detail < 2 && onClick?.(event)} />;
}
