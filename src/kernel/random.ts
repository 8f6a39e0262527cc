/** The state of one sfc32 stream. It is plain JSON, so a save can carry it. Drawing advances it in place. */
export type Random = [number, number, number, number];

/** Any text is a seed. Only 32-bit integer arithmetic is used, so every engine draws the same numbers. */
export function seedRandom(seed: string): Random {
  const random: Random = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 1];
  for (let index = 0; index < seed.length; index++) {
    random[0] ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
    nextUint32(random);
    nextUint32(random);
  }
  // Seeds that differ only in their last character need a few rounds to drift apart.
  for (let round = 0; round < 12; round++) nextUint32(random);
  return random;
}

function nextUint32(random: Random): number {
  const a = random[0];
  const b = random[1];
  const c = random[2];
  const counter = random[3];
  const result = (a + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + result) | 0;
  random[3] = (counter + 1) | 0;
  return result >>> 0;
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(random: Random, bound: number): number {
  return Math.floor((nextUint32(random) / 0x1_0000_0000) * bound);
}

export function pickOne<T>(random: Random, items: readonly T[]): T | undefined {
  return items[randomBelow(random, items.length)];
}
