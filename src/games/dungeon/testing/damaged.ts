import fc from "fast-check";

const ODD_TEXT = ["constructor", "nonesuch", "hero", "upkeep", "foe-0", "starter", "spell-1", ""];
const ODD_NUMBERS = [0, 1, 7, 1000, Number.MAX_SAFE_INTEGER, -5];

/** The path to every value, by its shape: those that differ only in an index or a room are one kind. */
function pathsByShape(value, path = [], found = new Map()) {
  const shape = path
    .map((key, depth) => (/^\d+$/.test(key) || path[depth - 1] === "visits" ? "*" : key))
    .join();
  if (path.length > 0) (found.get(shape) ?? found.set(shape, []).get(shape)).push(path);
  if (typeof value === "object" && value !== null)
    for (const [key, part] of Object.entries(value)) pathsByShape(part, [...path, key], found);
  return found;
}

function oddVersionsOf(value) {
  if (typeof value === "string") return ODD_TEXT;
  if (typeof value === "number") return ODD_NUMBERS;
  if (typeof value === "boolean") return [!value];
  if (Array.isArray(value)) return [[], value.slice(1), [...value, ...value], [...value, "constructor"]];
  const [[, first] = [], ...rest] = Object.entries(value ?? {});
  return [undefined, {}, Object.fromEntries(rest), { ...value, constructor: first ?? 1 }];
}

/** Copies of a JSON value with one part changed to something of the same type that does not belong there. */
export function damaged(original) {
  return fc.tuple(fc.nat(), fc.nat(), fc.nat()).map(([shape, instance, version]) => {
    const pick = (items, index) => items[index % items.length];
    const copy = JSON.parse(JSON.stringify(original));
    const path = pick(pick([...pathsByShape(copy).values()], shape), instance);
    const holder = path.slice(0, -1).reduce((part, key) => part[key], copy);
    holder[path.at(-1)] = pick(oddVersionsOf(holder[path.at(-1)]), version);
    return copy;
  });
}
