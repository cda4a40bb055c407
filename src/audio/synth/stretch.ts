/** Makes a voice longer without making it deeper, by laying short grains of it over one another. */
import { perObject, remembered } from '../../maths/memory.ts';
import type { Clip } from './sound.ts';

const HOP_SECONDS = 0.025;
/** Each grain may be taken from this much earlier or later, to join the last one in step. */
const SLACK_SECONDS = 0.007;
/** Grains are compared at no more than this many samples a second, which is enough for a pitch. */
const COMPARING_RATE = 4000;

function bestStart({ samples, sampleRate }: Clip, near: number, sequel: number, hop: number) {
  const stride = Math.ceil(sampleRate / COMPARING_RATE);
  const slack = Math.round(SLACK_SECONDS * sampleRate);
  let [best, most] = [near, 0];
  for (let start = Math.max(0, near - slack); start <= near + slack; start += stride) {
    let likeness = 0;
    for (let at = 0; at < hop; at += stride)
      likeness += (samples[start + at] ?? 0) * (samples[sequel + at] ?? 0);
    if (likeness > most) [best, most] = [start, likeness];
  }
  return best;
}

function stretch(clip: Clip, factor: number): Clip {
  const hop = Math.round(HOP_SECONDS * clip.sampleRate);
  const samples = new Float32Array(Math.round(clip.samples.length * factor));
  for (let to = 0, sequel = 0; to < samples.length; to += hop) {
    const start = to === 0 ? 0 : bestStart(clip, Math.round(to / factor), sequel, hop);
    for (let at = 0; at < hop && to + at < samples.length; at++) {
      const [fading, rising] = [clip.samples[sequel + at] ?? 0, clip.samples[start + at] ?? 0];
      samples[to + at] = fading + ((rising - fading) * at) / hop;
    }
    sequel = start + hop;
  }
  return { samples, sampleRate: clip.sampleRate };
}

const known = perObject((_: Clip) => new Map<number, Clip>());

export const stretched = (clip: Clip, factor: number): Clip =>
  factor === 1 ? clip : remembered(known(clip), factor, () => stretch(clip, factor));
