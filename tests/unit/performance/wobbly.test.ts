import { expect, it } from 'vitest';
import { takesTurn } from '../../../src/scene/actions/order.ts';
import { howMany } from '../sim/support/scenes.ts';
import { actOut } from './support/child-finger.ts';
import { film, isWithinBound, marked, missesOf, withCards } from './support/replay.ts';

/** The few are a fetch, and two children, one of them with a row that must be folded. */
const SEEDS = howMany([35, 31], [...Array(300).keys()]);

const isFolded = (card) => takesTurn(card) && card.delay !== undefined;

it('turns wobbly performances into short rows that stop where and when they did', async () => {
  const [stops, rows] = [[], []];
  for (const seed of SEEDS) {
    const { scene, frames, performance } = actOut(seed);
    const done = await withCards(scene, performance);
    const replay = film(done, frames.length - 1);
    expect(marked(done), `seed ${seed}`).toEqual([]);
    done.stickmen.forEach(({ id, queue }, index) => {
      const lines = performance.lines.filter((line) => line.id === id);
      const said = replay.events.filter((each) => each.type === 'speech_started' && each.id === id);
      const lateness = lines.map(({ tick }, at) => Math.abs(said[at].tick - tick) / 60);
      expect(Math.max(0, ...lateness), `seed ${seed}`).toBeLessThanOrEqual(0.3);
      rows.push({ seed, cards: queue.length, isFolded: queue.some(isFolded) });
      stops.push(...missesOf(frames, replay.frames, index).map((miss) => ({ seed, ...miss })));
    });
  }
  const missed = stops.filter((stop) => !isWithinBound(stop));
  if (SEEDS.length > 2) {
    const worst = (name) => Math.max(...stops.map((stop) => stop[name])).toFixed(2);
    console.log(
      `${missed.length} of ${stops.length} stops missed; at worst ${worst('px')} px, ` +
        `${worst('arrives')} s and ${worst('leaves')} s. Of ${rows.length} rows, ` +
        `${rows.filter((row) => row.isFolded).length} have a Wait folded into a card, ` +
        `and the longest has ${Math.max(...rows.map(({ cards }) => cards))} cards.`,
    );
  }
  expect(stops.length).toBeGreaterThan(3 * SEEDS.length);
  expect(rows.filter(({ cards }) => cards > 12)).toEqual([]);
  expect(missed).toEqual([]);
}, 3_600_000);
