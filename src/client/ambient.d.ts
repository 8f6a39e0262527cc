/** `icon:SET/NAME` is one icon from an Iconify package, put in at build time. */
declare module "icon:*" {
  const icon: import("./design/Icon.tsx").IconData;
  export default icon;
}

declare module "zzfx" {
  export const ZZFX: {
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: number[][], volume: number): unknown;
  };
}
