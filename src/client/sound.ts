import { afterFrame } from "./device.ts";
import { settings } from "./settings.ts";

// ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and on.
const SOUNDS = {
  reveal: [0.35, 0, 520, 0, 0.005, 0.035, 0, 1, -8],
  flood: [0.5, 0, 260, 0.01, 0.04, 0.16, 0, 1, 4],
  flag: [0.45, 0, 700, 0, 0.01, 0.06, 1, 1, 0, 0, 180, 0.02],
  unflag: [0.35, 0, 520, 0, 0.01, 0.05, 1, 1, 0, 0, -120, 0.02],
  explode: [0.9, 0, 70, 0.005, 0.08, 0.45, 4, 1.5, -1, 0, 0, 0, 0, 1.2, 0, 0.2, 0, 0.5, 0.1],
  win: [0.6, 0, 523, 0.01, 0.2, 0.3, 1, 1, 0, 0, 131, 0.07, 0.07],
  coin: [0.4, 0, 1320, 0, 0.03, 0.16, 1, 1.6, 0, 0, 440, 0.05],
  sour: [0.45, 0, 300, 0.01, 0.08, 0.18, 2, 1, -3, 0, -70, 0.08],
  chime: [0.5, 0, 784, 0.01, 0.06, 0.4, 0, 1, 0, 0, 392, 0.06],
  fanfare: [0.7, 0, 392, 0.02, 0.45, 0.5, 1, 1, 0, 0, 98, 0.09, 0.09, 0, 0, 0, 0.1],
  cast: [0.35, 0, 330, 0.02, 0.06, 0.16, 0, 1, 9],
  swing: [0.3, 0, 240, 0.01, 0.02, 0.09, 4, 1, 6, 0, 0, 0, 0, 2],
  hit: [0.5, 0, 130, 0, 0.02, 0.12, 2, 1.4, -6, 0, 0, 0, 0, 0.8],
  clink: [0.3, 0, 1500, 0, 0.005, 0.09, 1, 2],
  anvil: [0.6, 0, 880, 0, 0.02, 0.6, 1, 2.5, 0, 0, 0, 0, 0, 0, 12],
  footstep: [0.3, 0, 95, 0, 0.015, 0.07, 1, 1, -2, 0, 0, 0, 0, 0.6],
} satisfies Record<string, number[]>;

export type Sound = keyof typeof SOUNDS;

type Synthesiser = typeof import("zzfx").ZZFX;

const FULL_GAIN = 0.21;

let synthesiser: Promise<typeof import("zzfx")> | undefined;
const buffers = new Map<Sound, Promise<AudioBuffer>>();
let loudness: GainNode | undefined;

async function synthesise(zzfx: Synthesiser, sound: Sound): Promise<AudioBuffer> {
  // A long sound takes a frame to make, and the move that asked for it is drawn first.
  await new Promise<void>(afterFrame);
  const samples = zzfx.buildSamples(...SOUNDS[sound]);
  const buffer = zzfx.audioContext.createBuffer(1, samples.length, zzfx.sampleRate);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

// ZzFX's own player copies the samples and makes three nodes each time, which a click has no time for.
async function play(zzfx: Synthesiser, sound: Sound, volume: number): Promise<void> {
  const { audioContext } = zzfx;
  if (!buffers.has(sound)) buffers.set(sound, synthesise(zzfx, sound));
  const source = new AudioBufferSourceNode(audioContext, { buffer: await buffers.get(sound) });
  if (!loudness) {
    loudness = audioContext.createGain();
    loudness.connect(audioContext.destination);
  }
  loudness.gain.value = (FULL_GAIN * volume) / 100;
  source.connect(loudness);
  source.start();
}

/** Call only after a gesture: ZzFX opens an AudioContext as it is imported. */
export function playSound(sound: Sound): void {
  const { muted, volume } = settings.get();
  if (muted || volume === 0) return;
  synthesiser ??= import("zzfx");
  synthesiser
    .then(({ ZZFX }) => play(ZZFX, sound, volume))
    .catch(() => {
      // With no audio device, or no network to fetch the synthesiser, the game is simply silent.
      synthesiser = undefined;
    });
}

/** A chord opens at most 8 cells, so more than that was a flood. */
export function playOpening(cellCount: number): void {
  playSound(cellCount > 8 ? "flood" : "reveal");
}
