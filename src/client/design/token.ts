const values = new Map<string, string>();

/** The value of a design token, for a canvas, which cannot use `var()`. */
export function token(name: string): string {
  const value =
    values.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  values.set(name, value);
  return value;
}
