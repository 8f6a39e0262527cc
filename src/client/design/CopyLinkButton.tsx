import copy from "icon:lucide/copy";
import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import { toast } from "./toasts.ts";

/** Show the link beside it: on plain HTTP a page has no clipboard. */
export function CopyLinkButton({ link }: { link: string }): ReactNode {
  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast("The link is copied.");
    } catch {
      toast("This browser will not copy for you here. Select the link and copy it.", "warning");
    }
  }
  return (
    <Button tone="primary" icon={copy} onClick={copyLink}>
      Copy link
    </Button>
  );
}
