import gear from "icon:lucide/settings";
import type { ReactNode } from "react";
import { IconButton } from "./Button.tsx";

export function SettingsButton(): ReactNode {
  return <IconButton tone="quiet" icon={gear} label="Settings" to="/settings" />;
}
