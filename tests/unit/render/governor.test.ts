import { describe, expect, it } from 'vitest';
import { Governor } from '../../../src/render/governor.ts';

const play = (governor, framesPerSecond, seconds) =>
  Array.from({ length: framesPerSecond * seconds }, () => ({
    played: governor.pace(1 / framesPerSecond),
    ...governor.quality,
  }));

const BEST = { resolution: 2, effects: true };

describe('the governor', () => {
  it.each([120, 60, 30])('takes nothing from a tablet that shows %i frames a second', (rate) => {
    for (const frame of play(new Governor(2), rate, 20))
      expect(frame).toEqual({ played: 1 / rate, ...BEST });
  });

  it('forgives a hitch, and never leaps over it', () => {
    const governor = new Governor(2);
    for (let hitch = 0; hitch < 20; hitch++) {
      expect(governor.pace(5)).toBeLessThanOrEqual(0.25);
      play(governor, 60, 1);
    }
    expect(governor.quality).toEqual(BEST);
  });

  it('gives up sharpness, then effects, and only then speed', () => {
    const frames = play(new Governor(2), 10, 5);
    const blurred = frames.findIndex(({ resolution }) => resolution < 2);
    const plain = frames.findIndex(({ effects }) => !effects);
    const slowed = frames.findIndex(({ played }) => played < 1 / 10);
    expect(blurred).toBeGreaterThan(0);
    expect(plain).toBeGreaterThan(blurred);
    expect(slowed).toBeGreaterThan(plain);
    expect(frames[slowed - 1]).toMatchObject({ resolution: 1, effects: false });
  });

  it('gives up no more once the tablet keeps up', () => {
    const governor = new Governor(2);
    while (governor.quality.resolution === 2) governor.pace(1 / 20);
    const { quality } = governor;
    play(governor, 60, 10);
    expect(governor.quality).toEqual(quality);
  });

  it('keeps a coarse screen readable, and never sharpens one', () => {
    expect(play(new Governor(1), 5, 10).at(-1).resolution).toBe(0.75);
    expect(play(new Governor(0.5), 5, 10).at(-1).resolution).toBe(0.5);
  });

  it('gives everything back at rest', () => {
    const governor = new Governor(2);
    play(governor, 5, 10);
    governor.rest();
    expect(play(governor, 10, 0.1)).toEqual([{ played: 1 / 10, ...BEST }]);
  });
});
