export type Row = readonly [label: string, value: string | number];

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Titled sections of two columns, lined up throughout. A section without rows is left out. */
export function formatTable(sections: Readonly<Record<string, readonly Row[]>>): string {
  const rows = Object.values(sections).flat();
  const labelWidth = Math.max(...rows.map(([label]) => label.length));
  const valueWidth = Math.max(...rows.map(([, value]) => String(value).length));
  const lineOf = ([label, value]: Row): string =>
    `  ${label.padEnd(labelWidth)}  ${String(value).padStart(valueWidth)}`.trimEnd();
  return Object.entries(sections)
    .filter(([, own]) => own.length > 0)
    .map(([title, own]) => [title, ...own.map(lineOf)].join("\n"))
    .join("\n\n");
}
