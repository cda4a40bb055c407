import { describe, expect, it } from 'vitest';
import { at, figure, FLOOR, ground, stage, walk } from '../directing/stage.ts';
import { hero, HERO, Match, pad, rival, RIVAL, SECOND, THING } from './support.ts';

const jumps = (match) => match.cues.filter(({ type }) => type === 'jump').length;

describe('a Hero', () => {
  const alone = (more = {}) => new Match(stage({ stickmen: [hero()], ...more })).wait(5);

  it('answers each button on the next tick, even one that turns it round', () => {
    expect(
      alone()
        .step(pad({ move: 1 }))
        .figure().position.x,
    ).toBeGreaterThan(0);
    expect(
      alone()
        .step(pad({ move: -1 }))
        .figure().position.x,
    ).toBeLessThan(0);
    expect(
      alone()
        .step(pad({ jump: true }))
        .figure().position.y,
    ).toBeLessThan(FLOOR);
    expect(
      alone()
        .step(pad({ bonk: true }))
        .fighter().state,
    ).toBe('bonking');
  });

  const crate = (id, level, x = 350) => ({
    id,
    kind: 'crate',
    position: at(x, FLOOR - 48 - 96 * level),
  });

  it.each([
    ['a crate', [crate(THING, 0)]],
    ['a stack', [crate(THING, 1), crate(6, 0)]],
  ])('lands on %s, and jumps again from there', (_, props) => {
    const match = alone({ props }).step(pad({ move: 1 }));
    const top = () => match.simulation.frame().props[0].position;
    match.wait(26).press('jump', { move: 1 });
    match.until(() => match.figure().position.x > top().x - 30).step(pad());
    match.until(() => match.fighter().state === 'ground');
    expect(match.wait(30).figure().position.y).toBeCloseTo(FLOOR - 96 * props.length, 0);
    expect(top().x).toBeCloseTo(350, -1);
    expect(jumps(match.press('jump'))).toBe(2);
  });

  it('lands on a crate that is sliding over ice', () => {
    const terrain = [ground(-3000, 6000, { material: 'ice' })];
    const match = alone({ terrain, props: [crate(THING, 0, 120)] }).step(pad({ move: 1 }));
    const top = () => match.simulation.frame().props[0].position;
    match.until(() => top().x > 125).press('jump', { move: 1 });
    for (let tick = 0; tick < 70; tick++) {
      match.step(pad({ move: match.figure().position.x < top().x ? 1 : -1 }));
      if (match.fighter().state === 'ground') break;
    }
    const { x } = top();
    expect(match.figure().position.y).toBeCloseTo(FLOOR - 96, 0);
    match.step(pad()).wait(1);
    expect(top().x).toBeGreaterThan(x + 1);
    expect(match.figure().position.y).toBeCloseTo(FLOOR - 96, 0);
  });

  it('hears a tap that comes and goes within one tick', () => {
    expect(jumps(alone().step(pad({ jump: true }), pad()))).toBe(1);
  });

  it('steers in the air, and jumps once for each press', () => {
    const match = alone()
      .step(pad({ jump: true }))
      .wait(10);
    match.step(pad({ jump: true, move: -1 })).wait(30);
    expect(match.fighter().state).toBe('air');
    expect(match.figure().position.x).toBeLessThan(-150);
    expect(jumps(match.wait(120))).toBe(1);
  });

  // A jump at 1060 px/s under 2000 px/s² lasts 64 ticks.
  it.each([
    [58, 2],
    [45, 1],
  ])('pressed %i ticks into a jump, jumps %i in all', (ticks, count) => {
    expect(
      jumps(
        alone()
          .press('jump')
          .wait(ticks - 2)
          .press('jump')
          .wait(40),
      ),
    ).toBe(count);
  });

  it.each([
    [5, 1],
    [14, 0],
  ])('pressed %i ticks past a ledge, jumps %i', (ticks, count) => {
    const match = alone({ terrain: [ground(-500, 200)] }).step(pad({ move: 1 }));
    match.until(() => match.fighter().state === 'air').wait(ticks - 2);
    expect(jumps(match.press('jump', { move: 1 }))).toBe(count);
  });

  it('loses a heart in a fall, and comes back away from the edge', () => {
    const match = alone({ terrain: [ground(-500, 400)] }).step(pad({ move: 1 }));
    match.until(() => match.all('fell_off').length > 0);
    expect(match.fighter().hearts).toBe(4);
    expect(match.figure()).toMatchObject({ out: false, position: { y: FLOOR } });
    expect(match.figure().position.x).toBeLessThan(300);
  });

  it('plays its cards while nobody steers it', () => {
    const match = new Match(stage({ stickmen: [hero(0, { queue: [walk(300)] })] }));
    expect(match.wait(120).figure().position.x).toBe(300);
  });

  it('flops an Actor and sends a ball flying', () => {
    const props = [{ id: THING, kind: 'ball', position: at(150, FLOOR - 32) }];
    const match = alone({ stickmen: [hero(), figure(SECOND, 230)], props })
      .press('bonk')
      .wait(20);
    expect(match.figure(SECOND).state).toBe('ragdoll');
    expect(match.simulation.frame().props[0].position.y).toBeLessThan(FLOOR - 80);
  });
});

describe('a Rival', () => {
  function spellsOf(match, ticks) {
    const spells = [];
    while (match.tick < ticks) {
      const { state } = match.step().fighter(RIVAL);
      if (spells.at(-1)?.[0] === state) spells.at(-1)[1]++;
      else spells.push([state, 1]);
    }
    return spells;
  }

  it('chases, winds up for 0.40 s, swings for 0.15 s and recovers for 0.60 s', () => {
    const match = new Match(stage({ stickmen: [hero(), rival(500)] }));
    const [idle, chase, ...attack] = spellsOf(match, 215);
    expect([idle[0], chase[0]]).toEqual(['idle', 'chase']);
    expect(attack.slice(0, 3)).toEqual([
      ['wind_up', 24],
      ['swing', 9],
      ['recover', 36],
    ]);
    expect(match.all('hit')).toMatchObject([{ id: HERO, by_id: RIVAL, damage: 1, hearts: 4 }]);
  });

  it('misses a Hero who runs from the wind-up', () => {
    const match = new Match(stage({ stickmen: [hero(), rival(500)] }));
    match.until(() => match.fighter(RIVAL).state === 'wind_up').wait(12);
    expect(
      match
        .step(pad({ move: -1 }))
        .wait(60)
        .all('hit'),
    ).toEqual([]);
  });

  it('is a Boss with other numbers, whom a bonk does not put off its swing', () => {
    const match = new Match(
      stage({ stickmen: [hero(), rival(240, { part: 'boss', scale: 1.5 })] }),
    );
    match.until(() => match.fighter(RIVAL).state === 'wind_up');
    match.press('bonk').wait(60);
    expect(match.all('hit').map(({ id }) => id)).toEqual([RIVAL, HERO]);
    expect(match.fighter().hearts).toBe(3.5);
  });

  it.each([
    ['a ledge', { terrain: [ground(-500, 100), ground(400, 2000, { id: 9 })] }, 400],
    ['spikes', { props: [{ id: THING, kind: 'spikes', position: at(340, FLOOR - 28) }] }, 404],
  ])('stops short of %s', (_, more, edge) => {
    const match = new Match(stage({ stickmen: [hero(), rival(800)], ...more })).wait(300);
    const { x, y } = match.figure(RIVAL).position;
    expect(match.fighter(RIVAL)).toMatchObject({ state: 'chase', hearts: 2 });
    expect([x > edge, x < edge + 150, y]).toEqual([true, true, FLOOR]);
  });
});

describe('hearts', () => {
  it('one swing hits each figure once', () => {
    const stickmen = [hero(), rival(150, { hearts: 9 }), rival(160, { id: SECOND, hearts: 9 })];
    const match = new Match(stage({ stickmen })).press('bonk').wait(40);
    expect(match.all('hit').map(({ id }) => id)).toEqual([RIVAL, SECOND]);
  });

  it('two swings on one tick knock a figure out once, and it stays down', () => {
    const stickmen = [
      hero(-150),
      hero(150, { id: SECOND, facing: 'left' }),
      rival(0, { hearts: 1 }),
    ];
    const match = new Match(stage({ stickmen })).press('bonk').wait(20);
    expect(match.all('knocked_out')).toMatchObject([{ id: RIVAL }]);
    match.step({ type: 'rig', id: RIVAL, command: 'snap_upright' });
    expect(match.figure(RIVAL).state).toBe('ragdoll');
    expect(match.wait(200).figure(RIVAL).out).toBe(true);
    expect([match.all('all_rivals_out').length, match.all('won').length]).toEqual([1, 1]);
  });

  it('the inspector hurts and heals by the same path, and sees the boxes', () => {
    const match = new Match(stage({ stickmen: [hero()] }));
    const change = (amount) => ({ type: 'hearts', id: HERO, amount });
    expect(match.step(change(-2)).game.lastHit.steps.at(-1).total).toBe(2);
    expect(match.step(change(9)).fighter().hearts).toBe(5);
    const { hit, hurt } = match.wait(60).press('bonk').wait(8).simulation.inspect().boxes;
    expect([hit.length, hurt.length, hit[0].right]).toEqual([1, 1, 215]);
    match.step(change(-5), change(-5), change(1)).wait(400);
    expect([match.all('knocked_out').length, match.game.result.outcome]).toEqual([1, 'lost']);
    expect(match.figure().state).toBe('ragdoll');
  });
});
