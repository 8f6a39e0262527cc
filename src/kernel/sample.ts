/** Which runs a bot is to play. */
export interface Sample {
  runs: number;
  seed: string;
}

/** `<seed>-1`, `<seed>-2`, and so on. */
export function seedsOf({ seed, runs }: Sample): string[] {
  return Array.from({ length: runs }, (_, index) => `${seed}-${index + 1}`);
}
