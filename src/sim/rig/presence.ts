/** A figure going into hiding and coming out. Hidden, it is out of the world, but its cards run. */
import { boxAround, overlap, type Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { isMove } from '../../scene/actions/registry.ts';
import type { Facing } from '../../scene/body.ts';
import { bodiesIn } from '../physics/queries.ts';
import { outlineOf, piecesOf } from '../physics/shapes.ts';
import type { TaskAction, TaskStatus } from '../runner/performer.ts';
import { floorAt } from '../terrain/solid.ts';
import { FIGURE, ticksIn } from '../tuning.ts';
import { leaderOf } from './acts/together/duet.ts';
import type { CastWorld } from './cast.ts';
import { removeFigureBodies, setState, standUpAt } from './changes.ts';
import { grasp, holderOf } from './load.ts';
import { ON_GROUND } from './locomotion/standing.ts';
import { halfWidthOf, heightOf, type LocomotionState } from './locomotion/state.ts';
import { follow } from './locomotion/way.ts';
import { standAmong } from './posture.ts';
import { ragdollJoints } from './ragdoll/ragdoll.ts';
import { groundBetween, isSolid } from './senses.ts';
import { sizeAfter } from './size.ts';
import type { FigureState } from './state.ts';
import { endTask } from './upright.ts';
import { floatingFloors } from './water/footing.ts';
import { wingFor } from './wings.ts';

/** px to each side within which it looks for room to appear, and between looks. */
const [ROOM_WITHIN, ROOM_STEP] = [320, 16];

const GONE_FOR = ticksIn(0.35);

function puff({ id, locomotion, ragdoll }: FigureState, world: CastWorld) {
  const { position, scale } = locomotion;
  const middle = { x: position.x, y: position.y - heightOf(locomotion) / 2 };
  world.cue({ type: 'magic', id, at: ragdoll ? ragdollJoints(ragdoll).hip : middle, scale });
}

/** Stands it, unseen, on the ground below a place, if there is any. */
function putAt(figure: FigureState, { x, y }: Point, world: CastWorld, facing?: Facing): void {
  const { locomotion } = figure;
  const solids = groundBetween(world, x - ROOM_WITHIN, x + ROOM_WITHIN);
  const footing = [...solids, ...floatingFloors(locomotion, world, x, x)];
  const position = { x, y: floorAt(footing, x, y - ON_GROUND)?.y ?? y };
  const { scale, bends, skeleton, age, takeOffs } = locomotion;
  const placing = { position, facing: facing ?? locomotion.facing, scale, bends, skeleton };
  figure.locomotion = Object.assign(standAmong(solids, placing), { age, takeOffs });
}

/** What it carries goes with it. */
function hide(figure: FigureState, world: CastWorld): void {
  const { load, ragdoll, locomotion, mark } = figure;
  if (!figure.task?.wing || figure.task.wing.isInSight) puff(figure, world);
  const place = ragdoll ? ragdollJoints(ragdoll).hip : locomotion.position;
  // One that walked off comes back to where it set out from.
  const isOnApron = figure.apron && !world.landscape.floorAt(place);
  figure.mark = figure.task?.wing || isOnApron ? mark : undefined;
  removeFigureBodies(figure, world);
  figure.stowed = load?.body.tag.id;
  if (figure.stowed !== undefined) world.stow(figure.stowed);
  if (!figure.mark) putAt(figure, place, world);
  figure.gettingUp = figure.held = figure.gesture = figure.playing = figure.apron = undefined;
  figure.sleep = figure.perch = figure.detour = figure.poked = figure.atShore = undefined;
  figure.flinch = {};
  figure.out = figure.hidden = true;
  world.incoming.delete(figure.id);
  if (figure.state !== 'animated') setState(figure, world, 'animated');
  if (figure.task) figure.task.tick = 0;
}

/** A tick in hiding. An exit ends a beat after the figure has gone, so that it is seen to be gone. */
export function stayHidden(figure: FigureState): void {
  if (figure.task && ++figure.task.tick >= GONE_FOR) endTask(figure, 'finished');
}

/** The nearest place at which it stands in no thing. There is room inside a basket or a goal. */
function roomNear(place: Point, locomotion: LocomotionState, world: CastWorld): Point {
  const half = halfWidthOf(locomotion);
  const isTaken = ({ x, y }: Point) => {
    const box: Box = {
      left: x - half,
      right: x + half,
      top: y - heightOf(locomotion),
      bottom: y - FIGURE.stepHeight,
    };
    return bodiesIn(world.physics, box)
      .filter((body) => body.tag.kind === 'prop' && isSolid(body))
      .flatMap(piecesOf)
      .some((piece) => overlap(box, boxAround(outlineOf(piece))));
  };
  if (!isTaken(place)) return place;
  const solids = world.landscape.between(place.x - 2 * ROOM_WITHIN, place.x + 2 * ROOM_WITHIN);
  for (let away = ROOM_STEP; away <= ROOM_WITHIN; away += ROOM_STEP) {
    for (const way of [-1, 1]) {
      const { end, stop } = follow(solids, place, place.x + way * away);
      if (!stop && !isTaken(end)) return end;
    }
  }
  return place;
}

/** On its feet at a place, with whatever it took away. */
export function show(figure: FigureState, world: CastWorld, place: Point): void {
  const { hidden, stowed, locomotion } = figure;
  standUpAt(figure, world, hidden ? roomNear(place, locomotion, world) : place);
  figure.hidden = false;
  figure.stowed = figure.mark = undefined;
  const body = stowed === undefined ? undefined : world.unstow(stowed, holderOf(figure.locomotion));
  if (body) grasp(figure, body);
}

/**
 * Once fingers have moved things about, a fall off the world is their doing, and the figure is put
 * back: where it was taken from, or else where it began. A rule about its fall answers instead.
 */
export function comeBack(figure: FigureState, world: CastWorld): boolean {
  const { id, detour, locomotion, apron } = figure;
  const { rules, stickmen } = world.scene;
  const isRuled = rules.some(
    ({ enabled = true, trigger }) =>
      enabled && trigger.type === 'fell_off' && trigger.source_id === id,
  );
  if (!world.isMeddledWith() || isRuled) return false;
  const start = stickmen.find((each) => each.id === id)?.position;
  const [place] = [detour?.from, start].flatMap((at) => {
    const solids = at ? [...groundBetween(world, at.x, at.x), ...(apron ? [apron] : [])] : [];
    const floor = at && floorAt(solids, at.x, at.y - ON_GROUND);
    return floor ? { x: at.x, y: floor.y } : [];
  });
  if (!place) return false;
  // Whatever led it over the edge would do so again.
  if (!detour) endTask(figure, 'fell_off');
  else if (detour.phase === 'down' && !figure.ragdoll) detour.errand = undefined;
  if (detour) detour.phase = 'down';
  standUpAt(figure, world, roomNear(place, locomotion, world));
  puff(figure, world);
  return true;
}

function doUnseen(figure: FigureState, action: TaskAction, world: CastWorld): TaskStatus {
  const { locomotion, task } = figure;
  const place = figure.mark ?? locomotion.position;
  if (action.type === 'appear') {
    show(figure, world, place);
    puff(figure, world);
    return 'running';
  }
  if (action.type === 'walk_on' && task) {
    const wing = (task.wing = wingFor(action, place, locomotion, world));
    task.facing = figure.mark ? undefined : locomotion.facing;
    locomotion.facing = wing.way > 0 ? 'left' : 'right';
    figure.apron = wing.apron;
    show(figure, world, wing.place);
    figure.mark = place;
    if (wing.isInSight) puff(figure, world);
    return 'running';
  }
  if (action.type === 'turn') putAt(figure, locomotion.position, world, action.facing);
  else if (action.type === 'resize') {
    locomotion.scale = sizeAfter(figure, world, action.size);
    figure.resizing = undefined;
    putAt(figure, locomotion.position, world);
  } else if (isMove(action)) {
    putAt(figure, action.target, world);
    figure.mark = undefined;
  } else if (action.type !== 'vanish' && action.type !== 'walk_off') return 'blocked';
  return 'finished';
}

/** One that is down, or in the middle of somebody's chase or hug, vanishes as it is. */
const canFlourish = (figure: FigureState, world: CastWorld): boolean =>
  figure.state === 'animated' && !figure.sleep && !leaderOf(figure, world);

/** For a task that has just been begun: a hidden figure does it at once, or comes in for it. */
export function openTask(figure: FigureState, action: TaskAction, world: CastWorld): void {
  if (figure.hidden) {
    const status = doUnseen(figure, action, world);
    if (status !== 'running') [figure.task, figure.taskStatus] = [undefined, status];
  } else if (action.type === 'appear' || action.type === 'walk_on') endTask(figure, 'finished');
  else if (action.type === 'vanish' && !canFlourish(figure, world)) hide(figure, world);
}

/** After it has moved. A game's fighter who is being steered has no time for a flourish. */
export function mindEntrance(figure: FigureState, world: CastWorld): void {
  const { task, drive, apron, locomotion } = figure;
  const type = drive?.direction && task?.action.type;
  if (task?.leaves || type === 'vanish') hide(figure, world);
  else if (type === 'appear') endTask(figure, 'finished');
  else if (apron && !task?.wing) {
    const { x } = locomotion.position;
    if (x < apron.box.left - ROOM_WITHIN || x > apron.box.right + ROOM_WITHIN)
      figure.apron = undefined;
  }
}
