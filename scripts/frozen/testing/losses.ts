/** What an earlier answer held and a later one does not. A later one may have more, and its records in any order. */
export function losses(before, after, where = ""): string[] {
  if (Array.isArray(before) && Array.isArray(after) && before[0] instanceof Object) {
    const unmatched = [...after];
    return before.flatMap((item, index) => {
      const attempts = unmatched.map((each) => losses(item, each, `${where}[${index}]`));
      const [nearest = [`${where}[${index}] is gone`]] = attempts.toSorted((a, b) => a.length - b.length);
      if (nearest.length === 0) unmatched.splice(attempts.indexOf(nearest), 1);
      return nearest;
    });
  }
  if (before instanceof Object && after instanceof Object) {
    return Object.keys(before).flatMap((key) => losses(before[key], after[key], `${where}.${key}`));
  }
  return before === after ? [] : [`${where} was ${JSON.stringify(before)}, and is ${JSON.stringify(after)}`];
}
