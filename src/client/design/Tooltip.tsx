import { Tooltip as Radix } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { lastInputMovedFocus } from "../lastInput.ts";
import { classes } from "./classes.ts";
import styles from "./Tooltip.module.css";

export function TooltipProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <Radix.Provider delayDuration={350} disableHoverableContent>
      {children}
    </Radix.Provider>
  );
}

type Side = "top" | "left" | "right";

interface BubbleProps {
  side?: Side;
  /** An open tooltip takes the Escape key from a dialog under it. */
  onEscapeKeyDown?(): void;
}

function Bubble(props: BubbleProps & { children: ReactNode }): ReactNode {
  return (
    <Radix.Portal>
      <Radix.Content className={styles.bubble} sideOffset={6} collisionPadding={8} {...props} />
    </Radix.Portal>
  );
}

/** Names a control on hover, and when the player moves the focus to it. Focus that is handed to it shows nothing. */
export function Tooltip({
  tip,
  children,
  ...bubble
}: BubbleProps & {
  tip: ReactNode;
  children: ReactElement;
}): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger asChild onFocus={(event) => lastInputMovedFocus() || event.preventDefault()}>
        {children}
      </Radix.Trigger>
      <Bubble {...bubble}>{tip}</Bubble>
    </Radix.Root>
  );
}

interface ExplainedProps {
  tip: ReactNode;
  className?: string;
  /** -1 in a long list, which then needs keys of its own to reach it. */
  tabIndex?: -1;
  children: ReactNode;
}

/** Makes a status or a keyword explain itself on hover, on focus and on a tap. */
export function Explained({ tip, className, tabIndex, children }: ExplainedProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger
        className={classes(styles.explained, className)}
        tabIndex={tabIndex}
        onClick={(event) => {
          // Left alone, a click closes a tooltip.
          event.preventDefault();
          setOpen(true);
        }}
      >
        {children}
      </Radix.Trigger>
      <Bubble>{tip}</Bubble>
    </Radix.Root>
  );
}
