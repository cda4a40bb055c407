import { Simulation } from '../../../src/sim/simulation.ts';
import { figure } from '../directing/stage.ts';

export const [HERO, RIVAL, SECOND, THING] = [2, 3, 4, 5];

export const hero = (x = 0, more = {}) => figure(HERO, x, [], { part: 'hero', ...more });
export const rival = (x, more = {}) =>
  figure(RIVAL, x, [], { part: 'rival', facing: 'left', ...more });

export const pad = (held = {}) => ({ type: 'pad', move: 0, jump: false, bonk: false, ...held });

/** A player at the public simulation. */
export class Match {
  events = [];
  cues = [];

  constructor(scene) {
    this.simulation = new Simulation(scene);
  }

  get tick() {
    return this.simulation.tick;
  }

  get game() {
    return this.simulation.frame().game;
  }

  fighter = (id = HERO) => this.game.fighters.find((each) => each.id === id);
  figure = (id = HERO) => this.simulation.frame().figures.find((each) => each.id === id);
  all = (type, id) =>
    this.events.filter((event) => event.type === type && (!id || event.id === id));

  step(...inputs) {
    const { events, cues } = this.simulation.step(inputs);
    this.events.push(...events);
    this.cues.push(...cues);
    return this;
  }

  wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) this.step();
    return this;
  }

  /** Down for one tick. */
  press(button, held = {}) {
    return this.step(pad({ ...held, [button]: true })).step(pad(held));
  }

  until(holds) {
    for (let ticks = 0; !holds(); ticks++) {
      if (ticks > 900) throw new Error(`Never came true: ${holds}`);
      this.step();
    }
    return this;
  }
}
