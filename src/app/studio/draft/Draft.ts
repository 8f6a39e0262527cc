import { createStore, type Store } from "../../../client/store.ts";
import { DEFAULT_TARGET } from "../../../mapmaking/editing/distribution.ts";
import { blankMap, isSameMap } from "../../../mapmaking/editing/edits.ts";
import type { WorldMap } from "../../../mapmaking/worldMap.ts";
import type { DraftShelves, Reference, SavedDraft } from "./shelves.ts";

const MOST_UNDOS = 200;

export const BLANK = blankMap({ width: 24, height: 24 });

/** What undo brings back. */
export interface Step {
  map: WorldMap;
  reference: Reference | null;
}

export interface DraftState extends Step, SavedDraft {
  past: readonly Step[];
  future: readonly Step[];
}

/** A map being made, with its history. Every change is kept in the browser as it happens. */
export class Draft {
  readonly state: Store<DraftState>;

  readonly #id: string;
  readonly #shelves: DraftShelves;
  #latest: { gesture: object; before: DraftState } | null = null;
  #saving = false;

  constructor(shelves: DraftShelves, id: string, opening = BLANK) {
    this.#id = id;
    this.#shelves = shelves;
    const fresh = { map: opening, target: DEFAULT_TARGET, opacity: 0, reference: null };
    this.state = createStore<DraftState>({ ...fresh, ...this.#stored(), past: [], future: [] });
  }

  get map(): WorldMap {
    return this.state.get().map;
  }

  /** Changes that share a `gesture`, such as the cells of one stroke, are undone together. */
  change(step: Partial<Step>, gesture: object = {}): void {
    const before = this.state.get();
    const { map = before.map, reference = before.reference } = step;
    if (isSameMap(map, before.map) && reference === before.reference) return;
    if (this.#latest?.gesture !== gesture) this.#latest = { gesture, before };
    const past = [...this.#latest.before.past, stepOf(this.#latest.before)].slice(-MOST_UNDOS);
    this.#set({ map, reference, past, future: [] });
  }

  /** Takes a gesture back as if it had never begun, as when a stroke turns out to be half of a pinch. */
  retract(gesture: object): void {
    if (this.#latest?.gesture !== gesture) return;
    this.#set(this.#latest.before);
    this.#latest = null;
  }

  undo(): void {
    const now = this.state.get();
    const step = now.past.at(-1);
    this.#latest = null;
    if (step) this.#set({ ...step, past: now.past.slice(0, -1), future: [stepOf(now), ...now.future] });
  }

  redo(): void {
    const now = this.state.get();
    const [step, ...future] = now.future;
    this.#latest = null;
    if (step) this.#set({ ...step, past: [...now.past, stepOf(now)], future });
  }

  /** These are ways of looking at a map, and no part of its history. */
  adjust(settings: Partial<Pick<SavedDraft, "target" | "opacity">>): void {
    this.#set(settings);
  }

  forget(): void {
    this.#shelves.drafts.delete(this.#id);
    this.#shelves.references.delete(this.#id);
  }

  /** Takes what another tab does to this draft as a step that can be undone. Returns a function that stops it. */
  followOtherTabs(): () => void {
    return this.#shelves.drafts.changes.subscribe(() => {
      const [now, stored] = [this.state.get(), this.#stored()];
      if (this.#saving || !stored) return;
      this.#latest = null;
      const past = isSameMap(stored.map, now.map) ? now.past : [...now.past, stepOf(now)].slice(-MOST_UNDOS);
      this.state.set({ ...now, ...stored, past });
    });
  }

  #stored(): (SavedDraft & Step) | undefined {
    const saved = this.#shelves.drafts.get(this.#id);
    return saved && { ...saved, reference: this.#shelves.references.get(this.#id) ?? null };
  }

  #set(changes: Partial<DraftState>): void {
    const next = { ...this.state.get(), ...changes };
    const { map, target, opacity, reference } = next;
    const { drafts, references } = this.#shelves;
    this.#saving = true;
    if (reference === null) references.delete(this.#id);
    else if (reference !== references.get(this.#id)) references.set(this.#id, reference);
    drafts.set(this.#id, { map, target, opacity });
    this.#saving = false;
    this.state.set(next);
  }
}

function stepOf({ map, reference }: Step): Step {
  return { map, reference };
}
