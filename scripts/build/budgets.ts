import type { Manifest } from "vite";

/** Gzipped JavaScript from opening an address to first play, by the module that the address loads. */
export const BUDGETS = [
  { address: "/world", module: "../games/world/ui/WorldRoutes.tsx", maxBytes: 200_000 },
  { address: "/rogue", module: "../games/rogue/ui/RogueRoutes.tsx", maxBytes: 200_000 },
  { address: "/dungeon", module: "../games/dungeon/ui/DungeonRoutes.tsx", maxBytes: 400_000 },
];

const ENTRY = "index.html";

/** The page's own script, the module, and all that either imports before it can run. */
function scriptsFor(manifest: Manifest, module: string): string[] {
  const names = new Set([ENTRY, module]);
  const files: string[] = [];
  for (const name of names) {
    const chunk = manifest[name];
    if (!chunk) throw new Error(`The build has no chunk for ${name}, so its size cannot be checked.`);
    for (const imported of chunk.imports ?? []) names.add(imported);
    files.push(chunk.file);
  }
  return files;
}

/** Answers with a line for each budget, or throws on the first that is broken. */
export function checkBudgets(manifest: Manifest, gzippedBytes: (file: string) => number): string[] {
  return BUDGETS.map(({ address, module, maxBytes }) => {
    const bytes = scriptsFor(manifest, module).reduce((sum, file) => sum + gzippedBytes(file), 0);
    const line = `${address} needs ${(bytes / 1000).toFixed(1)} KB of gzipped JavaScript, of ${maxBytes / 1000} KB allowed.`;
    if (bytes > maxBytes) throw new Error(line);
    return line;
  });
}
