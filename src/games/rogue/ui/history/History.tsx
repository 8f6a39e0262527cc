import again from "icon:lucide/rotate-ccw";
import type { ReactNode } from "react";
import { IconButton } from "#client/design/Button.tsx";
import { Dialog } from "#client/design/Dialog.tsx";
import { FigureList } from "#client/design/FigureList.tsx";
import { formatMoment } from "#client/format.ts";
import { useStore } from "#client/store.ts";
import { bookOf, rogue } from "../../content/game.ts";
import type { PastRun } from "../../data/progress.ts";
import { RECORD_NAMES, recordText } from "../../data/records.ts";
import { progress, records } from "../../data/saves.ts";
import { copiesById } from "../../rules/counts.ts";
import { BookContext, itemIn } from "../items/catalog.ts";
import { ItemChips } from "../items/ItemChip.tsx";
import styles from "./History.module.css";

interface HistoryProps {
  onPlay(run: PastRun): void;
  onClose(): void;
}

/** The player's records, and their latest runs. */
export function History({ onPlay, onClose }: HistoryProps): ReactNode {
  // Another device may have newer rules than this one.
  const history = useStore(progress).history.filter(({ rulesVersion }) => rulesVersion <= rogue.rulesVersion);
  const bests = Object.entries(useStore(records)).map(([key, record]) => [
    RECORD_NAMES[key] ?? key,
    recordText(record),
  ]);
  return (
    <Dialog wide title="Your runs" onClose={onClose}>
      {bests.length > 0 && <FigureList figures={Object.fromEntries(bests)} />}
      {history.length === 0 ? (
        <p className="muted">
          Each run that you finish is listed here, with how it ended and what you carried.
        </p>
      ) : (
        <ul className={styles.runs} aria-label="Latest runs">
          {history.map((run) => (
            <Row key={`${run.endedAt} ${run.seed}`} run={run} onPlay={() => onPlay(run)} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

function Row({ run, onPlay }: { run: PastRun; onPlay(): void }): ReactNode {
  const { setup, won, level, lastBlow, relics, goldGained, daily } = run;
  const book = bookOf(run);
  const { name, kits, stages } = book.ruleset;
  const terms = [
    daily ? "The Daily" : name,
    kits?.find(({ id }, index) => (setup.kit ? id === setup.kit : index === 0))?.name,
    setup.depth && `depth ${setup.depth}`,
    setup.size && `size ${setup.size}`,
    `${goldGained} gold earned`,
  ];
  return (
    <li data-won={won}>
      <p>
        <b>
          {won
            ? "Made it out"
            : `Level ${level} of ${stages.length}: ${lastBlow ? itemIn(book, lastBlow).name : "given up"}`}
        </b>
        <small>{terms.filter(Boolean).join(" · ")}</small>
        <small>{formatMoment(run.endedAt)}</small>
      </p>
      <BookContext value={book}>
        <ItemChips label="Relics" counts={copiesById(relics)} named={false} />
      </BookContext>
      {book === bookOf({ setup }) && (
        <IconButton icon={again} label="Play this seed again" onClick={onPlay} />
      )}
    </li>
  );
}
