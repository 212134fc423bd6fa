// Sounds and buzzes, as far as the player's settings allow them.

import { SAMPLE_RATE, synthesise, type Sound } from '../../core/sound/synth';
import { app } from '../app';
import { appearance } from './current';

export type { Sound };

let audio: AudioContext | undefined;
const buffers = new Map<Sound, AudioBuffer>();

/** Browsers start audio only during a gesture, and phones suspend it again when the screen locks. */
export function allowSound(): void {
  if (!appearance.get().sound || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

export function playSound(sound: Sound): void {
  // A suspended context would save the sounds up and play them all at once.
  if (!appearance.get().sound || audio?.state !== 'running') return;
  let buffer = buffers.get(sound);
  if (!buffer) {
    const samples = synthesise(sound);
    buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.getChannelData(0).set(samples);
    buffers.set(sound, buffer);
  }
  const source = audio.createBufferSource();
  source.buffer = buffer;
  if (sound === 'stone') source.playbackRate.value = 0.94 + Math.random() * 0.12;
  source.connect(audio.destination);
  source.start();
}

export function buzz(): void {
  if (appearance.get().buzz) app.platform.vibrate(25);
}
