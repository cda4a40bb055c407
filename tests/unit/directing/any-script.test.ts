import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as commands from '../../../src/scene/commands/queue.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeScene } from '../../../src/scene/file/write.ts';
import { cardsBefore, scriptOf } from '../../../src/scene/script/script.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { figure, say, stage, wait, walk } from './stage.ts';
import { howMany } from '../sim/support/scenes.ts';

const CAST = [2, 3, 4];
const pick = (list, choice) => list[choice % list.length];
const placeOf = (id) => 600 * id;
const actionsOf = (id) => [
  say('la', 0.2),
  say('di', 0.4),
  wait(0.1),
  walk(placeOf(id) + 40),
  walk(placeOf(id)),
  { type: 'face', face: 'sad' },
  { type: 'gesture', gesture: 'wave', duration: 0.3 },
];

const EDITS = ['add', 'add', 'add', 'same', 'same', 'apart', 'insert', 'copy', 'remove', 'swap'];
const edits = fc.array(
  fc.record({
    kind: fc.constantFrom(...EDITS, 'before', 'with', 'after'),
    a: fc.nat(999),
    b: fc.nat(999),
  }),
  { minLength: 25, maxLength: 40 },
);

/** The command, and what a child would say it does to a list of turns. */
function edit(scene, turns, { kind, a, b }) {
  const script = scriptOf(scene);
  const ids = turns.flat();
  const [id, otherId, newId] = [pick(ids, a), pick(ids, b), Math.max(...CAST, ...ids) + 1];
  const row = script.get(id)?.row;
  const turnOf = (list, cardId) => list.findIndex((turn) => turn.includes(cardId));
  const at = turnOf(turns, id);
  const rest = turns.map((turn) => turn.filter((each) => each !== id)).filter((turn) => turn[0]);
  const who = kind === 'add' || !row ? pick(CAST, a) : row.id;
  const action = { id: 0, ...pick(actionsOf(who), b) };
  if (kind === 'add' || !row) return [commands.addAction(who, action), [...turns, [newId]]];
  if (kind === 'insert')
    return [commands.addAction(who, action, id), turns.toSpliced(at, 0, [newId])];
  if (kind === 'copy') return [commands.copyAction(who, id), turns.toSpliced(at + 1, 0, [newId])];
  if (kind === 'remove') return [commands.removeActions(who, [id]), rest];
  const [turn, within] = [turns[at], turns[at].indexOf(id)];
  if (kind === 'same') {
    const joins = at > 0 && within === 0;
    return [
      commands.setSameTime(id, true),
      joins ? turns.toSpliced(at - 1, 2, [...turns[at - 1], ...turn]) : turns,
    ];
  }
  if (kind === 'apart') {
    const halves = [turn.slice(0, within), turn.slice(within)].filter((half) => half[0]);
    return [commands.setSameTime(id, false), turns.toSpliced(at, 1, ...halves)];
  }
  if (kind === 'swap') {
    const before = row.queue[script.get(id).index - 1]?.id ?? id;
    const swapped = (each) => (each === id ? before : each === before ? id : each);
    return [commands.reorderAction(who, id, before), turns.map((each) => each.map(swapped))];
  }
  const command = commands.moveAction(id, { how: kind, cardId: otherId });
  if (id === otherId) return [command, turns];
  const there = turnOf(rest, otherId);
  if (kind === 'with') return [command, rest.with(there, [...rest[there], id])];
  return [command, rest.toSpliced(there + Number(kind === 'after'), 0, [id])];
}

function applied(scene, command) {
  const result = command.run(scene);
  expect(result.ok).toBe(true);
  return result.value;
}

/** By card id, when it began and ended. Each must do so once, and the scene must come to rest. */
function timesIn(scene) {
  const simulation = new Simulation(scene);
  const times = new Map();
  do {
    for (const { type, tick, action } of simulation.step().events) {
      if (action) times.set(action.id, [...(times.get(action.id) ?? []), tick]);
      expect(type).not.toBe('action_interrupted');
    }
    expect(simulation.tick).toBeLessThan(3600);
  } while (!simulation.isStill());
  return times;
}

const EMPTY = stage({ stickmen: CAST.map((id) => figure(id, placeOf(id))) });

function scriptMadeBy(steps) {
  let [scene, turns] = [EMPTY, []];
  for (const step of steps) {
    const [command, expected] = edit(scene, turns, step);
    [scene, turns] = [applied(scene, command), expected];
    const script = scriptOf(scene);
    const chain = turns.flatMap((turn) =>
      turn.map((id, at) => ({ id, how: at ? 'with' : 'after' })),
    );
    expect(script.size).toBe(chain.length);
    chain.forEach(({ id, how }, at) => {
      expect(script.get(id).link).toEqual(at ? { how, leadId: chain[at - 1].id } : undefined);
      expect(cardsBefore(script, id).has(id)).toBe(false);
    });
  }
  return { scene, turns };
}

it('any edits leave one chain of turns, in the order that they asked for, which a file keeps', () => {
  const property = fc.property(edits, (steps) => {
    const { scene } = scriptMadeBy(steps);
    expect(readFile(new TextEncoder().encode(writeScene(scene))).value.scene).toEqual(scene);
  });
  fc.assert(property, { seed: 15, numRuns: howMany(37, 150) });
});

it('any script ends, and each turn starts just when the one before it is over', () => {
  const property = fc.property(edits, (steps) => {
    const { scene, turns } = scriptMadeBy(steps);
    const times = timesIn(scene);
    let over = 1;
    for (const turn of turns) {
      for (const id of turn) expect(times.get(id)).toHaveLength(2);
      expect(Math.min(...turn.map((id) => times.get(id)[0]))).toBe(over);
      over = Math.max(...turn.map((id) => times.get(id)[1]));
    }
  });
  fc.assert(property, { seed: 15, numRuns: howMany(10, 40) });
});

const anyCard = fc.record({
  who: fc.constantFrom(...CAST),
  what: fc.nat(4),
  link: fc.constantFrom('after_id', 'after_id', 'with_id', 'note'),
  to: fc.integer({ min: 9, max: 22 }),
});

/** As a file may have them: in circles, and naming cards that are not there. */
function tangle(cards, actions = actionsOf) {
  const queueOf = (id) =>
    cards.flatMap(({ who, what, link, to }, at) =>
      who === id ? { id: 10 + at, ...pick(actions(id), what), [link]: to } : [],
    );
  return stage({ stickmen: CAST.map((id) => figure(id, placeOf(id), queueOf(id))) });
}

const anyCards = fc.array(anyCard, { minLength: 6, maxLength: 12 });

it('however a file tangles its cards, every one is played once, and in order unless in a circle', () => {
  const property = fc.property(anyCards, (cards) => {
    const scene = tangle(cards);
    const [times, script] = [timesIn(scene), scriptOf(scene)];
    for (const [id, { link }] of script) {
      expect(times.get(id)).toHaveLength(2);
      if (!link || cardsBefore(script, id).has(id)) continue;
      expect(times.get(id)[0]).toBeGreaterThanOrEqual(
        times.get(link.leadId)[Number(link.how === 'after')],
      );
    }
  });
  fc.assert(property, { seed: 15, numRuns: howMany(15, 60) });
});

it('with messages too, a figure is left waiting only at a Wait for of its own', () => {
  const messages = () => [
    say('la', 0.1),
    { type: 'send_message', colour: 'red' },
    { type: 'wait_for_message', colour: 'red', remember: true },
  ];
  const property = fc.property(anyCards, (cards) => {
    const scene = tangle(cards, messages);
    const simulation = new Simulation(scene);
    for (let tick = 0; tick < 120; tick++) simulation.step();
    simulation.frame().figures.forEach(({ queueIndex, busy }, at) => {
      const card = scene.stickmen[at].queue[queueIndex];
      if (card) expect([card.type, busy]).toEqual(['wait_for_message', true]);
    });
  });
  fc.assert(property, { seed: 15, numRuns: howMany(15, 60) });
});

it('an edit makes no circle in a script of several threads', () => {
  const property = fc.property(anyCards, edits, (cards, steps) => {
    let scene = tangle(cards.map((card, at) => ({ ...card, to: Math.min(card.to, 9 + at) })));
    for (const step of steps) {
      const [command] = edit(
        scene,
        [...scriptOf(scene).keys()].map((id) => [id]),
        step,
      );
      const script = scriptOf((scene = applied(scene, command)));
      for (const id of script.keys()) expect(cardsBefore(script, id).has(id)).toBe(false);
    }
  });
  fc.assert(property, { seed: 15, numRuns: howMany(25, 100) });
});
