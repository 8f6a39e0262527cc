import { createRequire } from "node:module";
import type { Plugin } from "vite";

interface IconSet {
  width?: number;
  height?: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const PREFIX = "icon:";
const load = createRequire(import.meta.url);

/** Resolves `icon:SET/NAME` to that one icon of an Iconify package, so that only icons in use are shipped. */
export function icons(): Plugin {
  return {
    name: "icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const [setName, name = ""] = id.slice(PREFIX.length + 1).split("/");
      const set: IconSet = load(`@iconify-json/${setName}/icons.json`);
      const icon = set.icons[name];
      if (!icon) throw new Error(`The icon set ${setName} has no icon called "${name}".`);
      const viewBox = `0 0 ${icon.width ?? set.width ?? 16} ${icon.height ?? set.height ?? 16}`;
      return `export default ${JSON.stringify({ viewBox, body: icon.body })};`;
    },
  };
}
