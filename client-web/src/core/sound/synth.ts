// The game's sounds, synthesised as samples that any audio interface can play.

export type Sound = 'stone' | 'win' | 'lose' | 'draw' | 'notice' | 'tick' | 'refuse';

export const SAMPLE_RATE = 44100;

/** A sine wave that is struck and dies away. */
type Partial = [hertz: number, gain: number, decaySeconds: number, startSeconds: number];

/** A plucked string: a few harmonics, the higher ones dying sooner. */
function pluck(hertz: number, start: number, gain = 0.2, decay = 0.22): Partial[] {
  return [1, 2, 3, 4].map((harmonic) => [hertz * harmonic, gain / harmonic ** 1.6, decay / harmonic, start]);
}

function tune(notes: number[], step: number, decay?: number): Partial[] {
  return notes.flatMap((hertz, i) => pluck(hertz, i * step, 0.2, decay));
}

/** The tunes keep to the pentatonic scale. A stone is its own sharp click over the board's low knock. */
const SCORES: Record<Sound, Partial[]> = {
  stone: [
    [215, 0.2, 0.03, 0],
    [470, 0.2, 0.022, 0],
    [1080, 0.18, 0.012, 0],
    [1930, 0.16, 0.008, 0],
    [3170, 0.13, 0.005, 0],
    [4850, 0.09, 0.003, 0],
    [2480, 0.04, 0.004, 0.028],
  ],
  win: [
    ...tune([523, 587, 659, 784, 880], 0.085),
    ...pluck(1047, 0.46, 0.22, 0.4),
    ...pluck(523, 0.46, 0.14, 0.4),
  ],
  lose: tune([440, 392, 330, 294], 0.17, 0.26),
  draw: tune([523, 392, 523], 0.14),
  notice: tune([784, 1047], 0.09, 0.12),
  tick: [[1320, 0.2, 0.014, 0]],
  refuse: tune([196, 165], 0.09, 0.05),
};

const ATTACK_SECONDS = 0.0004;
/** A partial ends after this many decay times, 60 dB down. */
const DECAYS = 7;

/** Mono samples from -1 to 1, at `SAMPLE_RATE`. */
export function synthesise(sound: Sound): Float32Array {
  const partials = SCORES[sound];
  const seconds = Math.max(...partials.map(([, , decay, start]) => start + decay * DECAYS));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const [hertz, gain, decay, start] of partials) {
    const first = Math.floor(start * SAMPLE_RATE);
    for (let i = 0; i < decay * DECAYS * SAMPLE_RATE; i++) {
      const time = i / SAMPLE_RATE;
      const envelope = Math.min(1, time / ATTACK_SECONDS) * Math.exp(-time / decay);
      samples[first + i] = (samples[first + i] ?? 0) + gain * envelope * Math.sin(2 * Math.PI * hertz * time);
    }
  }
  return samples;
}
