import { type ReactNode, useState } from "react";
import { Dialog } from "#client/design/Dialog.tsx";
import { Segments } from "#client/design/Segments.tsx";
import { useStore } from "#client/store.ts";
import { offered, RULESETS } from "../../content/offered.ts";
import { withSight } from "../../data/progress.ts";
import { progress } from "../../data/saves.ts";
import type { View } from "../../rules/view.ts";
import { Archway } from "../art/Archway.tsx";
import { themeNamed } from "../art/themes.ts";
import { BookContext, useBook, usesText } from "../items/catalog.ts";
import { ItemTile } from "../items/ItemChip.tsx";
import { tollTerms } from "../level/leavingWords.ts";
import styles from "./Codex.module.css";
import { type Chapter, codexOf, isMet, metText } from "./entries.ts";

/** Classic's tiles and relics are all explained from the start. The Descent's fill in as they are met. */
export function Codex({ view, onClose }: { view: View | undefined; onClose(): void }): ReactNode {
  const [chosen, setChosen] = useState(view?.setup.ruleset ?? "descent");
  const soFar = useStore(progress);
  const { met } = view ? withSight(soFar, view) : soFar;
  const book = offered.bookOf({ setup: { ruleset: chosen } });
  const chapters = codexOf(book.ruleset);
  const shows = ({ id }: { id: string }): boolean => isMet(book.ruleset, met, id);
  return (
    <Dialog wide title="Codex" onClose={onClose}>
      <div className={styles.top}>
        <Segments
          label="Ruleset"
          segments={RULESETS.map(({ id, name }) => ({
            name,
            chosen: id === chosen,
            choose: () => setChosen(id),
          }))}
        />
        <p className="muted">
          {book.ruleset.expedition
            ? `${metText(book.ruleset, met)}. The rest are further down the mine, or in the shop.`
            : "Ore, shop tiles and challenge tiles are “specials”. A flood leaves them covered."}
        </p>
      </div>
      <BookContext value={book}>
        {book.ruleset.expedition && (
          <section className={styles.chapter}>
            <h3>The toll</h3>
            <p>
              {tollTerms(book.ruleset.expedition)} Debt counts against the next toll, and debtors cannot shop.
              The last toll must be paid in full.
            </p>
          </section>
        )}
        {chapters.map((chapter) => (
          <section key={chapter.title} className={styles.chapter}>
            <h3>{chapter.title}</h3>
            {chapter.text && <p className="muted">{chapter.text}</p>}
            <ul>
              {chapter.entries.filter(shows).map((entry) => (
                <Entry key={entry.id} {...entry} place={chapter.places} />
              ))}
              <Unmet
                ids={chapter.entries.filter((entry) => !shows(entry)).map(({ id }) => id)}
                places={chapter.places}
              />
            </ul>
          </section>
        ))}
      </BookContext>
    </Dialog>
  );
}

function Picture({ id, place }: { id: string; place?: boolean }): ReactNode {
  const level = useBook()
    .ruleset.stages.flat()
    .find((each) => each.id === id);
  if (!place) return <ItemTile id={id} />;
  return (
    <span className={styles.place}>
      <Archway theme={themeNamed(level?.theme)} boss={level?.boss !== undefined} />
    </span>
  );
}

function Entry({
  id,
  name,
  text,
  rarity,
  place,
}: Chapter["entries"][number] & { place?: boolean }): ReactNode {
  const book = useBook();
  const sold = !place && ["shop", "relic", "tool", "supply"].includes(book.items.get(id)?.kind ?? "");
  const uses = place ? undefined : book.tools.get(id)?.uses;
  const terms = [
    uses && usesText(uses),
    rarity && book.ruleset.shop.rarities[rarity].name,
    sold && id !== book.ruleset.lampTool?.id && `${book.listPrice(id)} gold`,
  ];
  return (
    <li>
      <Picture id={id} place={place} />
      <p>
        <b>{name}</b> <small>{terms.filter(Boolean).join(" · ")}</small>
        <br />
        {text}
      </p>
    </li>
  );
}

function Unmet({ ids, places }: { ids: readonly string[]; places?: boolean }): ReactNode {
  if (ids.length === 0) return null;
  return (
    <li className={styles.unmet}>
      {ids.map((id) => (
        <Picture key={id} id={id} place={places} />
      ))}
      <small>{ids.length} not met yet</small>
    </li>
  );
}
