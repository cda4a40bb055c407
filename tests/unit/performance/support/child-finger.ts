/**
 * A child who acts for 20 s. It knows nothing of how a figure is led or cards are made: it watches
 * the picture, means one thing after another, and has a hand that does each of them badly.
 */
import { Simulation } from '../../../../src/sim/simulation.ts';
import { dice, piece, prop, sceneOf, withFigures } from '../../sim/support/scenes.ts';

export const TICKS = 20 * 60;
const [LEFT, RIGHT] = [-900, 900];

const FLAT = piece('ground', -2000, 0, 4000, 128);

/** Each is about as wide as a tablet shows. */
export const GROUNDS = {
  flat: () => ({ terrain: [FLAT] }),
  hill({ roll }) {
    const [width, height] = [Math.round(roll(260, 420)), Math.round(roll(90, 240))];
    const top = piece('ground', 200 + width, -height, 1400, height);
    return { terrain: [FLAT, piece('ramp', 200, -height, width, height), top] };
  },
  stairs: () => ({
    terrain: [
      FLAT,
      piece('step', -560, -128, 320, 128, { flip: true }),
      piece('ground', -2000, -128, 1440, 128),
      piece('ground', 380, -32, 260, 32),
    ],
  }),
  walls: () => ({
    terrain: [piece('ground', -700, 0, 2700, 128), piece('ground', 520, -150, 1480, 150)],
  }),
  ice: () => ({
    terrain: [
      piece('ground', -2000, 0, 2150, 128),
      piece('ground', 150, 0, 1850, 128, { material: 'ice' }),
    ],
  }),
  things: ({ roll, pick }) => ({
    terrain: [FLAT],
    props: [prop(pick(['ball', 'cake', 'crate']), Math.round(pick([-1, 1]) * roll(350, 700)))],
  }),
};

/** The smoothest way from rest to rest, which is how people reach. */
const reach = (share) => share ** 3 * (10 - 15 * share + 6 * share ** 2);

/** Yields what the hand does on each tick: `{ at }` on the glass, `{ deed }`, or `{}`. */
function* hand(chance, look) {
  const { roll, pick } = chance;
  const ticksOf = (least, most) => Math.round(60 * roll(least, most));
  const grip = roll(110, 230);
  const chest = () => look().figure.position.y - grip * look().figure.scale;
  let at;

  function* rest(ticks) {
    for (let tick = 0; tick < ticks; tick++) yield { at };
  }
  function* glide(x, ticks, y) {
    const from = at;
    for (let tick = 1; tick <= ticks; tick++) {
      const share = 0.5 * reach(tick / ticks) + (0.5 * tick) / ticks;
      const height =
        y === undefined ? at.y + (chest() - at.y) * 0.04 : from.y + (y - from.y) * share;
      yield { at: (at = { x: from.x + (x - from.x) * share, y: height }) };
    }
  }
  function* touch() {
    if (at) return;
    at = { x: look().figure.position.x + roll(-30, 30), y: chest() };
    yield* rest(ticksOf(0.1, 0.3));
  }
  /** Until the figure has caught up, or for 3 s. */
  function* watch() {
    for (let tick = 0, x; tick < 180 && x !== (x = look().figure.position.x); tick += 10)
      yield* rest(10);
  }
  function* sweep(x, y) {
    yield* touch();
    const speed = pick([roll(90, 160), roll(200, 350), roll(200, 350), roll(500, 1400)]);
    const way = Math.sign(x - at.x);
    const timeTo = (place) => Math.max(8, Math.round((60 * Math.abs(place - at.x)) / speed));
    if (roll(0, 1) < 0.3) {
      const halfway = at.x + (x - at.x) * roll(0.3, 0.7);
      yield* glide(halfway, timeTo(halfway));
      yield* rest(ticksOf(0.1, 0.5));
    }
    const past = x + way * pick([0, roll(10, 70)]);
    yield* glide(past, timeTo(past), y);
    yield* glide(x, ticksOf(0.2, 0.5), y);
    if (y === undefined && roll(0, 1) < 0.4) at = undefined;
    yield* watch();
  }
  function* go() {
    const { x } = look().figure.position;
    const far = roll(250, 900);
    const way = x + far > RIGHT ? -1 : x - far < LEFT ? 1 : pick([-1, 1]);
    yield* sweep(x + way * far);
  }
  function* flick() {
    yield* touch();
    const across = pick([roll(-30, 30), roll(120, 260) * (at.x > 0 ? -1 : 1)]);
    yield* glide(at.x + across, ticksOf(0.08, 0.16), at.y - roll(170, 320));
    at = undefined;
    yield* rest(ticksOf(1, 1.4));
  }
  function* press() {
    at = undefined;
    yield* rest(ticksOf(0.4, 0.8));
    const deed = pick(['wave', 'wave', 'dance', 'dance', 'flop']);
    yield { deed };
    yield* rest(ticksOf(1.5, 3));
  }
  function* fetch() {
    const { thing, figure } = look();
    if (!thing || Math.abs(thing.position.x) > RIGHT) return yield* go();
    if (thing.heldBy === undefined) {
      yield* sweep(thing.position.x + roll(-20, 20), pick([chest(), thing.position.y]));
      return yield* rest(60);
    }
    yield* touch();
    yield* glide(at.x, 30, chest());
    yield* glide(at.x + roll(-20, 20), ticksOf(0.25, 0.5), figure.position.y + roll(-20, 40));
    at = undefined;
    yield* rest(40);
  }

  yield* rest(ticksOf(0.2, 1.2));
  for (;;) {
    yield* pick([go, go, go, go, fetch, fetch, flick, press])();
    yield* rest(ticksOf(0.6, 3));
  }
}

/** 10 to 25 px from the place that is meant: a sway, a shake and a jitter. */
function tremorOf({ roll }) {
  const size = roll(10, 25);
  const axis = () => {
    const waves = [roll(0.4, 1.2), roll(2, 4), roll(6, 9)].map((hertz) => [hertz, roll(0, 7)]);
    return (tick) =>
      waves.reduce(
        (sum, [hertz, phase]) => sum + (size / 3) * Math.sin((hertz * tick * Math.PI) / 30 + phase),
        0,
      );
  };
  const [across, down] = [axis(), axis()];
  return ({ x, y }, tick) => ({ x: Math.round(x + across(tick)), y: Math.round(y + down(tick)) });
}

/** Said at any moment, whatever the hand is doing. */
function linesOf({ roll, pick }, id, count = pick([0, 1, 2, 3])) {
  const slot = TICKS / count;
  return Array.from({ length: count }, (_, index) => {
    const seconds = roll(0.8, 3.5);
    const tick = Math.round(index * slot + roll(10, slot - 60 * seconds - 30));
    return { id, tick, seconds, recording: `voice-${id}-${index}` };
  });
}

/** One in four has two children. `frames[n]` is tick n of the acted film, which runs on after Done. */
export function actOut(seed) {
  const chance = dice(seed);
  const ground = Object.keys(GROUNDS)[seed % Object.keys(GROUNDS).length];
  const places = chance.pick([[0], [0], [0], [-120, 100]]);
  const scene = withFigures(
    sceneOf(GROUNDS[ground](chance)),
    places.map((x) => ({ position: { x, y: 0 }, scale: chance.pick([0.75, 1, 1, 1.5]) })),
  );
  const simulation = Simulation.withoutActing(scene);
  const frames = [simulation.frame()];
  const children = scene.stickmen.map(({ id }, index) => {
    const own = dice(seed * 7 + index + 1000);
    const look = () => ({ figure: frames.at(-1).figures[index], thing: frames.at(-1).props[0] });
    return { id, hand: hand(own, look), shaken: tremorOf(own), isDown: false };
  });
  const [inputs, events] = [[], []];
  for (let tick = 1; tick <= TICKS + 360; tick++) {
    const now = children.flatMap((child) => {
      const { id, isDown } = child;
      const { at, deed } = tick <= TICKS ? child.hand.next().value : {};
      child.isDown = at !== undefined;
      if (at) return { type: 'lead', id, at: child.shaken(at, tick) };
      return deed ? { type: 'deed', id, deed } : isDown ? { type: 'let_go', id } : [];
    });
    if (tick <= TICKS) inputs.push(...now.map((input) => ({ ...input, tick })));
    events.push(...simulation.step(now).events);
    frames.push(simulation.frame());
  }
  const lines = scene.stickmen.flatMap(({ id }) => linesOf(chance, id));
  return { ground, scene, frames, events, performance: { inputs, lines, ticks: TICKS } };
}
