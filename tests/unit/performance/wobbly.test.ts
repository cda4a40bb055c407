import { expect, it } from 'vitest';
import { howMany } from '../sim/support/scenes.ts';
import { actOut } from './support/child-finger.ts';
import { film, isWithinBound, marked, missesOf, withCards } from './support/replay.ts';

const SEEDS = howMany(6, 300);
/** The share of busy rows that may have over 12 cards. Few seeds leave room for none. */
const MAY_BE_LONG = 0.1;

it('turns wobbly performances into short rows that stop where and when they did', async () => {
  const [stops, rows] = [[], []];
  for (let seed = 0; seed < SEEDS; seed++) {
    const { scene, frames, meant, performance } = actOut(seed);
    const done = await withCards(scene, performance);
    const replay = film(done, frames.length - 1);
    expect(marked(done), `seed ${seed}`).toEqual([]);
    done.stickmen.forEach(({ id, queue }, index) => {
      const lines = performance.lines.filter((line) => line.id === id);
      const said = replay.events.filter((each) => each.type === 'speech_started' && each.id === id);
      const lateness = lines.map(({ tick }, at) => Math.abs(said[at].tick - tick) / 60);
      expect(Math.max(0, ...lateness), `seed ${seed}`).toBeLessThanOrEqual(0.3);
      // Past 12, a row has at most a Wait and a card for each thing that the child meant.
      const most = Math.max(12, 2 * meant[index].length + lines.length);
      rows.push({ seed, cards: queue.length, most });
      stops.push(...missesOf(frames, replay.frames, index).map((miss) => ({ seed, ...miss })));
    });
  }
  const [missed, long] = [
    stops.filter((stop) => !isWithinBound(stop)),
    rows.filter(({ cards }) => cards > 12),
  ];
  if (SEEDS > 6) {
    const worst = (name) => Math.max(...stops.map((stop) => stop[name])).toFixed(2);
    console.log(
      `${missed.length} of ${stops.length} stops missed; at worst ${worst('px')} px, ` +
        `${worst('arrives')} s and ${worst('leaves')} s. ${long.length} of ${rows.length} rows ` +
        `have over 12 cards, and the longest has ${Math.max(...rows.map(({ cards }) => cards))}.`,
    );
  }
  expect(stops.length).toBeGreaterThan(3 * SEEDS);
  expect(rows.filter(({ cards, most }) => cards > most)).toEqual([]);
  expect(missed).toEqual([]);
  expect(long.slice(Math.floor(MAY_BE_LONG * rows.length))).toEqual([]);
}, 3_600_000);
