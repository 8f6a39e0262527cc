/** Optimising the embedded database takes nearly half of a start, and a test does not live to gain by it. */
export const BASELINE_WASM = "--liftoff-only";
