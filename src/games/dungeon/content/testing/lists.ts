export const idsOf = (records) => records.map(({ id }) => id);
export const repeated = (words) => words.filter((word, index) => words.indexOf(word) !== index);
export const outside = (known, ids) => [...new Set(ids)].filter((id) => !known.includes(id));

/** Every object at any depth, so that a check covers a field wherever the schema comes to put it. */
export function recordsIn(value) {
  if (typeof value !== "object" || value === null) return [];
  const inner = Object.values(value).flatMap(recordsIn);
  return Array.isArray(value) ? inner : [value, ...inner];
}

/** The strings under any of these fields, at any depth. */
export function namedBy(value, ...fields) {
  return recordsIn(value)
    .flatMap((record) => fields.flatMap((field) => record[field]))
    .filter((found) => typeof found === "string");
}

/** The keys of the tables under any of these fields, at any depth. */
export function keyedBy(value, ...fields) {
  return recordsIn(value).flatMap((record) => fields.flatMap((field) => Object.keys(record[field] ?? {})));
}

/** Every set of `size` of them. */
export function choose(size, from) {
  if (size === 0) return [[]];
  return from.flatMap((first, at) => choose(size - 1, from.slice(at + 1)).map((rest) => [first, ...rest]));
}
