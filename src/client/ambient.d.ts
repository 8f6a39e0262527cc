/** `icon:SET/NAME` is one icon from an Iconify package, put in at build time. */
declare module "icon:*" {
  const icon: import("./design/Icon.tsx").Glyph;
  export default icon;
}

/** `icons:SET/FOLDER` is every icon that the content in a folder names. */
declare module "icons:*" {
  const icons: Readonly<Record<string, import("./design/Icon.tsx").IconData>>;
  export default icons;
}

/** `glyphs:SET/FOLDER` is the address of a JSON file with those icons as markup, by name. */
declare module "glyphs:*" {
  const address: string;
  export default address;
}

declare module "zzfx" {
  export const ZZFX: {
    buildSamples(...parameters: number[]): number[];
    audioContext: AudioContext;
    sampleRate: number;
  };
}
