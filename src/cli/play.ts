import { asStory } from '../scene/file/story.ts';
import { PLANS, type JointName, type PlanName } from '../scene/skeleton/plans.ts';
import { skeletonIn, TICKS_PER_SECOND, type FigureFrame } from '../sim/frame.ts';
import { Simulation } from '../sim/simulation.ts';
import { inputsByTick } from '../sim/timeline/input-log.ts';
import { open } from './open.ts';
import { EXIT, WrongCall, type ExitStatus, type Terminal } from './terminal.ts';

export interface PlayOptions {
  readonly seconds: number;
  /** Counting from 1. */
  readonly scene: number;
  readonly poses: boolean;
  readonly take: boolean;
}

/** What each plan calls the joints that are not as a person's. An empty name leaves the joint out. */
const NAMES: Readonly<Record<PlanName, (joint: JointName) => string>> = {
  two_legs: (joint) => joint,
  four_legs: (joint) =>
    joint
      .replace(/(knee|foot)$/, 'hind_$1')
      .replace('elbow', 'front_knee')
      .replace('hand', 'front_foot'),
  no_legs: (joint) => (PLANS.no_legs.places.includes(joint) ? joint : ''),
};

function poseOf(figure: FigureFrame) {
  const { id, state, facing, position, support } = figure;
  const nameOf = NAMES[skeletonIn(figure).plan];
  const named = (Object.keys(figure.joints) as JointName[]).map(
    (joint) => [nameOf(joint), figure.joints[joint]] as const,
  );
  const joints = Object.fromEntries(named.filter(([name]) => name));
  return { type: 'pose', id, state, facing, position, support, joints };
}

function endOf(simulation: Simulation) {
  const { figures, props, measures } = simulation.frame();
  return {
    type: 'end',
    hash: simulation.hash(),
    stickmen: figures.map(({ id, position, state }) => ({ id, position, state })),
    props: props.map(({ id, position }) => ({ id, position })),
    measured: measures?.readings.map(({ endTick, ...reading }) => reading),
  };
}

export async function play(
  path: string,
  options: PlayOptions,
  terminal: Terminal,
): Promise<ExitStatus> {
  const opened = await open(path, terminal);
  if (!opened) return EXIT.failed;
  if (opened.kind === 'figure') {
    terminal.complain(`${path}: this is a figure, and only a scene or a story can be played`);
    return EXIT.failed;
  }
  const { scenes } = asStory(opened);
  const scene = scenes[options.scene - 1];
  if (!scene) throw new WrongCall(`--scene takes a number from 1 to ${scenes.length} for ${path}`);

  const simulation = new Simulation(scene);
  const inputs = inputsByTick((options.take && scene.take) || []);
  const print = (lines: readonly object[]) =>
    terminal.print(
      lines.map((line) => `${JSON.stringify({ tick: simulation.tick, ...line })}\n`).join(''),
    );
  const ticks = Math.round(options.seconds * TICKS_PER_SECOND);
  while (simulation.tick < ticks) {
    const { events } = simulation.step(inputs.get(simulation.tick));
    const lines = [...events, ...(options.poses ? simulation.frame().figures.map(poseOf) : [])];
    if (lines.length > 0) await print(lines);
  }
  await print([endOf(simulation)]);
  return EXIT.done;
}
