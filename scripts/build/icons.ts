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

function iconNamesIn(file: string): string[] {
  return [...readFileSync(file, "utf8").matchAll(/\bicon: "([^"]+)"/g)].map(([, name = ""]) => name);
}

/**
 * Puts icons from Iconify packages into the build, and only those in use.
 * `icon:SET/NAME` is one icon as markup, which can be recoloured.
 * `icons:SET/FOLDER` is every icon that a record in that folder names, as image files, which delay no script.
 */
export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (/^icons?:/.test(id) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0icon")) return null;
      const [, kind, setName = "", rest = ""] = /(icons?):([^/]+)\/(.+)$/.exec(id) ?? [];
      if (kind === "icon") return `export default ${JSON.stringify(iconOf(setName, rest))};`;

      const files = readdirSync(rest).flatMap((file) =>
        file.includes(".test.") ? [] : [resolve(rest, file)],
      );
      for (const file of files) this.addWatchFile(file);
      const entries = [...new Set(files.flatMap(iconNamesIn))].map((name) => {
        const { viewBox, body } = iconOf(setName, name);
        const source = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${viewBox}">${body}</svg>`;
        const url =
          this.environment.mode === "build"
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.svg`, source })}`
            : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
        return `"${name}": { url: ${url} }`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
