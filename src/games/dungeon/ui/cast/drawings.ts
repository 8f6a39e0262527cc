// Every file in `figures/`, by its name. Only their addresses are script: each is fetched when it is wanted.
import { useEffect } from "react";
import { createStore, usePart, useStore } from "#client/store.ts";
import { type Drawing, readFigure } from "./readFigure.ts";

const FILES = Object.entries(
  import.meta.glob<string>("./figures/*/*.svg", { eager: true, query: "?url", import: "default" }),
).map(([path, address]) => {
  const [group, id = ""] = path.slice("./figures/".length, -".svg".length).split("/");
  return { group, id, address };
});

const loaded = createStore<ReadonlyMap<string, Drawing>>(new Map());
const asked = new Set<string>();
const fetched = new Map<string, string>();

export function hasFigure(id: string): boolean {
  return FILES.some((file) => file.id === id);
}

async function fetchText({ id, address }: (typeof FILES)[number]): Promise<string> {
  const text = fetched.get(id) ?? (await (await fetch(address)).text());
  fetched.set(id, text);
  return text;
}

/** A figure that does not arrive is left out, and asked for again by the next screen that shows it. */
async function load(id: string): Promise<void> {
  const file = FILES.find((other) => other.id === id);
  if (!file || asked.has(id)) return;
  asked.add(id);
  try {
    const drawing = readFigure(id, await fetchText(file));
    loaded.set(new Map(loaded.get()).set(id, drawing));
  } catch (error) {
    asked.delete(id);
    console.warn(`The figure ${id} could not be loaded.`, error);
  }
  fetched.delete(id);
}

/** Fetches folders of figures ahead of need. Taking one apart costs half a frame, so that waits until it is shown. */
export async function fetchGroups(...groups: (string | undefined)[]): Promise<void> {
  for (const file of FILES) {
    if (groups.includes(file.group) && !asked.has(file.id)) await fetchText(file).catch(() => {});
  }
}

export function useDrawing(id: string): Drawing | undefined {
  useEffect(() => void load(id), [id]);
  return usePart(loaded, (drawings) => drawings.get(id));
}

/** All that have arrived. Those named are fetched. */
export function useDrawings(ids: readonly string[]): ReadonlyMap<string, Drawing> {
  const names = ids.join(" ");
  useEffect(() => {
    for (const id of names.split(" ")) void load(id);
  }, [names]);
  return useStore(loaded);
}
