/** A player that sees only what is on the stage, and presses only the real buttons. */
import { readFile } from '../../src/scene/file/read.ts';
import { asStory } from '../../src/scene/file/story.ts';
import type { Scene } from '../../src/scene/types.ts';
import type { GameInput } from '../../src/sim/events.ts';
import { TICKS_PER_SECOND, type Frame, type Outcome } from '../../src/sim/frame.ts';
import { Simulation } from '../../src/sim/simulation.ts';
import { landscapeOf } from '../../src/sim/terrain/landscape.ts';
import type { LoggedInput } from '../../src/sim/jobs/protocol.ts';

const LONGEST_TICKS = 120 * TICKS_PER_SECOND;
/** px ahead at which it bonks a rival, and jumps at a wall, a gap or spikes. */
const AHEAD = { rival: 220, wall: 170, gap: 50, spikes: 200 };
const READING_TICKS = 2 * TICKS_PER_SECOND;

/** To lose, it walks into gaps, and will neither trade nor fight a Boss. */
function choose(scene: Scene, { game, figures, tick }: Frame, aim: Outcome): GameInput | undefined {
  const placeOf = (id?: number) => figures.find((each) => each.id === id && !each.out)?.position;
  const hero = game?.fighters.find(({ part }) => part === 'hero');
  const at = placeOf(hero?.id);
  if (!game || !at) return undefined;
  const isKeen = aim === 'won';
  if (game.offer)
    return tick - game.offer.since < READING_TICKS ? undefined : { type: 'trade', accept: isKeen };

  const flag = scene.props.find(({ kind }) => kind === 'goal_flag');
  const [foe] = game.fighters
    .filter(({ part, hearts }) => hearts > 0 && (part === 'rival' || (part === 'boss' && isKeen)))
    .flatMap(({ id }) => placeOf(id) ?? [])
    .filter(({ x, y }) => !flag || (Math.abs(x - at.x) < AHEAD.rival && Math.abs(y - at.y) < 200))
    .sort((a, b) => Math.abs(a.x - at.x) - Math.abs(b.x - at.x));
  const goal = foe ?? flag?.position;
  if (!goal) return { type: 'pad', move: 0, jump: false, bonk: false };
  const way = goal.x < at.x ? -1 : 1;
  const bonk = foe !== undefined && Math.abs(foe.x - at.x) < AHEAD.rival;
  const isFacing =
    figures.find(({ id }) => id === hero?.id)?.facing === (way < 0 ? 'left' : 'right');

  const floorAhead = (px: number) =>
    landscapeOf(scene).floorAt({ x: at.x + way * px, y: at.y - 1 })?.y ?? Infinity;
  const seesSpikes = scene.props.some(
    ({ kind, position }) =>
      kind === 'spikes' && Math.abs(position.x - at.x - way * AHEAD.spikes) < 30,
  );
  const mustJump =
    floorAhead(AHEAD.wall) < at.y - 40 ||
    (isKeen && (floorAhead(AHEAD.gap) === Infinity || seesSpikes));
  const jump = mustJump && hero?.state === 'ground';
  return { type: 'pad', move: bonk && isFacing ? 0 : way, jump, bonk };
}

export function sceneIn(bytes: Uint8Array): Scene {
  const opened = readFile(bytes);
  if (!opened.ok) throw new Error(opened.error.detail);
  const [scene] = opened.value.kind === 'figure' ? [] : asStory(opened.value).scenes;
  if (!scene) throw new Error('The file holds no scene');
  return scene;
}

/** Plays until the game ends, and gives the inputs with the last tick and its hash. */
export function record(scene: Scene, aim: Outcome) {
  const simulation = new Simulation(scene);
  const inputs: LoggedInput[] = [];
  while (!simulation.frame().game?.result && simulation.tick < LONGEST_TICKS) {
    const input = choose(scene, simulation.frame(), aim);
    const isNew = input && JSON.stringify(input) !== JSON.stringify(inputs.at(-1)?.input);
    if (isNew) inputs.push({ tick: simulation.tick, input });
    simulation.step(isNew ? [input] : []);
  }
  const outcome = simulation.frame().game?.result?.outcome;
  return { outcome, tick: simulation.tick, hash: simulation.hash(), inputs };
}
