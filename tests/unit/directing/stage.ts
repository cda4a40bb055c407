/** Builds scenes as a file would, and plays them through the public simulation. */
import { readFileSync } from 'node:fs';
import { readFile } from '../../../src/scene/file/read.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { Simulation } from '../../../src/sim/simulation.ts';

export const FLOOR = 896;
export const [PIP, BO, THING, OTHER] = [2, 3, 4, 5];

export const at = (x, y = FLOOR) => ({ x, y });
export const ground = (left = -3000, right = 6000, more = {}) => ({
  id: 1,
  shape: 'ground',
  position: at(left),
  size: { x: right - left, y: 192 },
  ...more,
});

export const figure = (id, x, queue = [], more = {}) => ({ id, position: at(x), queue, ...more });
export const walk = (x, style = 'walk') => ({ type: 'move_to', target: at(x), style });
export const say = (text, duration = 1, more = {}) => ({ type: 'speak', text, duration, ...more });
export const wait = (duration) => ({ type: 'wait', duration });
export const FLOP = { type: 'ragdoll' };

/** An action in its rule form. */
export const by = (target_id, { type, ...params }) => ({ type, target_id, params });
export const when = (type, source_id, params, ...actions) => ({
  trigger: { type, source_id, params },
  actions,
});
export const after = (seconds, ...actions) => when('timer', undefined, { seconds }, ...actions);

function opened({ ok, value, error }) {
  if (!ok) throw new Error(error.detail);
  return value.scene;
}

export const FIRST_RULE = 900;

export function stage({ rules = [], ...more }) {
  const numbered = rules.map((rule, index) => ({ id: FIRST_RULE + index, ...rule }));
  return opened(readValue({ version: '1.1', terrain: [ground()], rules: numbered, ...more }));
}

export const sample = (name) => opened(readFile(readFileSync(`tests/fixtures/scenes/${name}`)));

/** `taps` gives the id that is tapped, by tick. */
export function play(scene, seconds, taps = {}) {
  const simulation = new Simulation(scene);
  const [events, cues, frames] = [[], [], [simulation.frame()]];
  while (simulation.tick < seconds * 60) {
    const id = taps[simulation.tick + 1];
    const report = simulation.step(id ? [{ type: 'tap', id }] : []);
    events.push(...report.events);
    cues.push(...report.cues);
    frames.push(simulation.frame());
  }
  const path = (id) =>
    frames.map(({ figures, props }) => [...figures, ...props].find((each) => each.id === id));
  const all = (type, id) =>
    events.filter((event) => event.type === type && (id === undefined || event.id === id));
  const SIGNS = { action_started: '+', action_finished: '-', action_interrupted: 'x' };
  return {
    simulation,
    events,
    cues,
    all,
    /** The thing's frame at each tick. */
    path,
    last: (id) => path(id).at(-1),
    /** Starts, finishes and interruptions, as in "+move_to xmove_to +ragdoll -ragdoll". */
    story: (id = PIP) =>
      events
        .filter((event) => event.id === id && event.type in SIGNS)
        .map(({ type, action }) => SIGNS[type] + (action.text ?? action.type))
        .join(' '),
  };
}
