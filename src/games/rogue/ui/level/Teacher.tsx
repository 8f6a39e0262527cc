import { type ReactNode, useEffect, useMemo } from "react";
import type { BoardWidget } from "#board/widget/BoardWidget.ts";
import { boardTip } from "#board/widget/controls.ts";
import { scaled } from "#client/canvas/drawing.ts";
import type { IconData } from "#client/design/Icon.tsx";
import { dismissTips, settings } from "#client/settings.ts";
import { useStore } from "#client/store.ts";
import type { View } from "../../rules/view.ts";
import { outline, useHighlight } from "../board/highlights.ts";
import { ICONS, itemIn, useBook } from "../items/catalog.ts";
import { anchorOf } from "../run/cues.ts";
import { Callout } from "./Callout.tsx";
import { DRAUGHT_ICONS, TELL_ICONS } from "./Legend.tsx";
import { LESSONS, type Lesson } from "./lessons.ts";

const tipOf = ({ id }: Lesson): string => `rogue/lesson/${id}`;

function nextLesson(view: View, done: readonly string[]): { lesson?: Lesson; cells?: number[] } {
  for (const lesson of LESSONS) {
    const cells = done.includes(tipOf(lesson)) ? undefined : lesson.due(view);
    if (cells) return { lesson, cells };
  }
  return {};
}

/** Teaches a first Descent one thing at a time, pointing at its own board. The words hide no cell. */
export function Teacher({ view, board }: { view: View; board: BoardWidget | undefined }): ReactNode {
  const book = useBook();
  const { dismissedTips } = useStore(settings);
  const { lesson, cells } = useMemo(() => nextLesson(view, dismissedTips), [view, dismissedTips]);
  const learned = lesson?.learned?.(view);

  useEffect(() => void (lesson && learned && dismissTips(tipOf(lesson))), [lesson, learned]);
  useEffect(() => {
    const anchor = anchorOf(lesson?.anchor);
    anchor?.setAttribute("data-taught", "");
    return () => anchor?.removeAttribute("data-taught");
  }, [lesson]);
  useHighlight(board, cells?.join(), (frame) => {
    for (const cell of cells ?? [])
      outline(frame, scaled(frame.squareOf(cell), 1.14), "shine", cell !== cells?.[0]);
  });

  if (!lesson || learned) return null;
  const icons: Record<Lesson["id"], IconData> = {
    ...TELL_ICONS,
    flare: itemIn(book, "flare").icon,
    oil: ICONS.oil,
    dark: ICONS.oil,
    debt: ICONS.surcharge,
    toll: ICONS.surcharge,
    last: ICONS.surcharge,
    rest: ICONS.lives,
    draught: DRAUGHT_ICONS[3] ?? ICONS.oil,
    exit: itemIn(book, "exit").icon,
    tools: itemIn(book, view.expedition?.tools[0]?.id ?? "").icon,
  };
  function close(done: Lesson): void {
    dismissTips(tipOf(done));
    board?.focus();
  }
  return (
    <Callout key={lesson.id} icon={icons[lesson.id]} title={lesson.title} onClose={() => close(lesson)}>
      {lesson.text} {cells?.length === 2 && "The numbers prove that the dashed cell is no mine, so try it."}{" "}
      {lesson.id === "glint" && boardTip()}
    </Callout>
  );
}
