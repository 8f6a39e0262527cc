import type { ReactNode } from "react";
import { Icon } from "#client/design/Icon.tsx";
import { Tooltip } from "#client/design/Tooltip.tsx";
import { usesTouch } from "#client/device.ts";
import { isSecondPress } from "#client/input/strayPresses.ts";
import { useShortcuts } from "#client/useShortcuts.ts";
import type { LampToolView } from "../../rules/tools.ts";
import type { ToolView } from "../../rules/view.ts";
import { ICONS, useItem } from "../items/catalog.ts";
import { ItemText } from "../items/ItemChip.tsx";
import styles from "./Toolbelt.module.css";
import type { Aiming } from "./useAim.ts";

const LAMP_KEY = "4";

interface ToolbeltProps {
  tools: readonly ToolView[];
  lampTool: LampToolView | undefined;
  onLampTool(id: string): void;
  aiming: Aiming;
  flagMode: boolean;
  onFlagMode(on: boolean): void;
  /** More buttons, at its end. */
  children?: ReactNode;
}

export function Toolbelt({
  tools,
  lampTool,
  onLampTool,
  aiming,
  flagMode,
  onFlagMode,
  children,
}: ToolbeltProps): ReactNode {
  const pick = (tool: ToolView): void => (isSecondPress() ? undefined : aiming.pick(tool));
  const light = (): void => (lampTool && !isSecondPress() ? onLampTool(lampTool.id) : undefined);
  useShortcuts({
    ...(lampTool && { [LAMP_KEY]: light }),
    ...Object.fromEntries(tools.map((tool, slot) => [slot + 1, () => pick(tool)])),
    ...(aiming.tool && { escape: aiming.putAway }),
  });
  return (
    <fieldset className={styles.belt} aria-label="Tools" data-anchor="tools">
      {tools.map((tool, slot) => (
        <ToolButton
          key={tool.id}
          tool={tool}
          shortcut={slot + 1}
          aiming={aiming}
          onClick={() => pick(tool)}
        />
      ))}
      {lampTool && <LampButton tool={lampTool} onClick={light} />}
      <Tooltip tip="While this is on, a click or a tap plants a flag.">
        <button
          type="button"
          aria-label="Flag mode"
          aria-pressed={flagMode}
          onClick={() => onFlagMode(!flagMode)}
        >
          <Icon icon={ICONS.flag} />
          <b>Flag</b> <small>{flagMode ? "On" : "Off"}</small>
        </button>
      </Tooltip>
      {children}
    </fieldset>
  );
}

function LampButton({
  tool: { id, oil, objection },
  onClick,
}: {
  tool: LampToolView;
  onClick(): void;
}): ReactNode {
  const { name, icon } = useItem(id);
  return (
    <Tooltip tip={objection ?? <ItemText id={id} />}>
      <button
        type="button"
        data-anchor={id}
        data-ready={!objection}
        aria-keyshortcuts={LAMP_KEY}
        onClick={onClick}
      >
        <kbd translate="no" aria-hidden>
          {LAMP_KEY}
        </kbd>
        <Icon icon={icon} />
        <b>{name}</b> <small>−{oil} oil</small>
      </button>
    </Tooltip>
  );
}

interface ToolButtonProps {
  tool: ToolView;
  shortcut: number;
  aiming: Aiming;
  onClick(): void;
}

function ToolButton({ tool: { id, left, total }, shortcut, aiming, onClick }: ToolButtonProps): ReactNode {
  const { name, icon } = useItem(id);
  const held = aiming.tool?.id === id;
  const aim = aiming.placed ? "Tap again" : usesTouch() ? "Tap a cell" : "Aim it";
  return (
    <Tooltip tip={<ItemText id={id} />}>
      <button
        type="button"
        data-anchor={id}
        data-ready={left > 0}
        aria-pressed={held}
        aria-keyshortcuts={String(shortcut)}
        onClick={onClick}
      >
        <kbd translate="no" aria-hidden>
          {shortcut}
        </kbd>
        <Icon icon={icon} />
        <b>{name}</b>{" "}
        <small>{held ? aim : left === 0 ? "Used" : total > 1 ? `${left} of ${total}` : "Ready"}</small>
      </button>
    </Tooltip>
  );
}
