import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Plugin } from "vite";

interface IconSet {
  width?: number;
  height?: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const load = createRequire(import.meta.url);

function iconOf(setName: string, name: string): { viewBox: string; body: string } {
  const set: IconSet = load(`@iconify-json/${setName}/icons.json`);
  const icon = set.icons[name];
  if (!icon) throw new Error(`The icon set ${setName} has no icon called "${name}".`);
  return {
    viewBox: `0 0 ${icon.width ?? set.width ?? 16} ${icon.height ?? set.height ?? 16}`,
    body: icon.body,
  };
}

function recordFilesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.(ts|json)$/.test(file))
    .map((file) => resolve(folder, file));
}

function iconNamesIn(file: string): string[] {
  return [...readFileSync(file, "utf8").matchAll(/\bicon"?: "([^"]+)"/g)].map(([, name = ""]) => name);
}

/**
 * Puts icons from Iconify packages into the build, and only those in use.
 * `icon:SET/NAME` is one icon as markup, which can be recoloured.
 * `icons:SET/FOLDER` is every icon that a record in that folder names, as image files, which delay no script.
 * `glyphs:SET/FOLDER` is the address of one JSON file that holds the same icons as markup, by name.
 */
export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (/^(icons?|glyphs):/.test(id) ? `\0${id}` : null),
    load(id) {
      const [, kind, setName = "", rest = ""] = /^\0(icons?|glyphs):([^/]+)\/(.+)$/.exec(id) ?? [];
      if (!kind) return null;
      if (kind === "icon") return `export default ${JSON.stringify(iconOf(setName, rest))};`;

      const files = recordFilesIn(rest);
      for (const file of files) this.addWatchFile(file);
      const names = [...new Set(files.flatMap(iconNamesIn))].sort();
      const addressOf = (name: string, type: string, source: string): string =>
        this.environment.mode === "build"
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })}`
          : JSON.stringify(`data:${type},${encodeURIComponent(source)}`);

      if (kind === "glyphs") {
        const sheet = Object.fromEntries(names.map((name) => [name, iconOf(setName, name)]));
        return `export default ${addressOf("glyphs.json", "application/json", JSON.stringify(sheet))};`;
      }
      const entries = names.map((name) => {
        const { viewBox, body } = iconOf(setName, name);
        const source = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${viewBox}">${body}</svg>`;
        return `"${name}": { url: ${addressOf(`${name}.svg`, "image/svg+xml", source)} }`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
