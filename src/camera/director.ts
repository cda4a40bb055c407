/** Works the camera a step at a time: it holds while it can, moves calmly, and cuts when the way is far. */
import { centreOf, holds, type Box } from '../maths/box.ts';
import { clamp } from '../maths/number.ts';
import { groundShare, firstSight } from '../scene/geometry/first-sight.ts';
import { endsOf } from '../scene/geometry/mainland.ts';
import { thingsInAction } from '../scene/lookup.ts';
import { instrumentsIn } from '../scene/measuring/instruments.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { CameraShot } from '../sim/crew-frame.ts';
import { TICKS_PER_SECOND } from '../sim/frame.ts';
import {
  aimAt,
  boxSeen,
  heightFor,
  nudged,
  soilShare,
  tallnessOf,
  within,
  type Aim,
  type Fit,
} from './aiming.ts';
import { attentionOf, CROWD, isActive, LAG } from './attention.ts';
import { castIn } from './first-shot.ts';
import { glided, resting, type Glide } from './glide.ts';
import { limitsAt, passagesAfter, type Passages } from './passages.ts';
import { ownPlan, planOfCard, planOfCast } from './planning.ts';
import { nameOfShot, type Plan } from './shots.ts';
import { subjectsIn, union, type Sight } from './subjects.ts';

export interface Brief {
  /** The picture's width over its height. */
  readonly shape: number;
  /** One figure to stay with, whatever else happens. */
  readonly followId?: Id;
  /** What the viewer can tap, which is kept in sight if it can be. */
  readonly tappable: ReadonlySet<Id>;
}

/** All that the camera knows and is doing at one tick. */
export interface Direction {
  readonly tick: number;
  readonly glide: Glide;
  readonly cutAt: number;
  /** The last tick at which the shot was a good one. */
  readonly goodAt: number;
  /** The card that it obeys, whom the shot is of, and whether they are speaking. */
  readonly shot: string;
  readonly leadId?: Id;
  readonly isTalk?: boolean;
  readonly isFace?: boolean;
  /** Where a Hold keeps it, through any close-up. */
  readonly held?: { readonly since: number; readonly aim: Aim };
  readonly passages: Passages;
  readonly activeAt: ReadonlyMap<Id, number>;
  readonly cast: readonly Id[];
}

const seconds = (count: number) => count * TICKS_PER_SECOND;

/** The opening shot stays so long, and any other that is merely not the best. */
const PATIENCE = seconds(1.2);
const LINGER = seconds(0.9);
/** Between two cuts. The first is for a card, or for a lead who is out of sight. */
const SHORTEST_SHOT = { urgent: seconds(0.35), usual: seconds(1.2) };
/** How much taller than the best a shot may be, and the share of its width that it may be off by. */
const TOLERANCE = { loose: 1.25, aside: 0.16 };
/** px beyond the picture's edge that hide a figure who is about to walk on. */
const WING_ROOM = 60;
/** px of the world. */
const TALLEST_OPENING = 1800;
/** A greater change is made by a cut. */
const LONGEST_MOVE = { zoom: 1.55, across: 0.42 };
/** Of the glide. A brisk one trails what it follows by `LAG`. */
const BRISKNESS = { calm: 2.2, action: 2 / LAG };

function fitFor(scene: Scene, shape: number, plan?: Plan): Fit {
  const speaks = plan?.isFace === true || plan?.lead?.figure?.speech !== undefined;
  const ground = soilShare(scene, shape);
  const below = plan?.isFace && shape >= 1 ? 0.04 : ground;
  return { shape, above: speaks ? 0.22 : 0.07, below };
}

/** A video's opening shot. A narrower screen gives up its empty sides, and more only to spare specks. */
function openingAim(scene: Scene, shape: number): Aim {
  const sight = firstSight(scene);
  const own = sight.bottom - sight.top;
  const box = castIn(scene, sight, own * tallnessOf(shape) * shape);
  const feet = { ...box, bottom: box.bottom - own * groundShare(scene) };
  const fit = fitFor(scene, shape);
  const height = clamp((box.right - box.left) / shape, own, Math.max(own, TALLEST_OPENING));
  const aim = aimAt(feet, height, fit);
  const first = scene.stickmen.find(({ hidden }) => !hidden)?.position.x ?? aim.x;
  const spare = Math.max(0, box.right - box.left - height * shape) / 2;
  return within(endsOf(scene), { ...aim, x: clamp(first, aim.x - spare, aim.x + spare) }, fit);
}

export const firstDirection = (scene: Scene, shape: number, tick: number): Direction => ({
  tick,
  glide: resting(openingAim(scene, shape)),
  cutAt: 0,
  goodAt: 0,
  shot: '',
  passages: new Map(),
  activeAt: new Map(),
  cast: [],
});

function gathered({ wishes }: Plan, fit: Fit): Box | undefined {
  let box = wishes[0]?.box;
  for (const wish of wishes) {
    const both = union(box ?? wish.box, wish.box);
    const most = Math.max(wish.most * tallnessOf(fit.shape), heightFor(box ?? both, fit));
    if (heightFor(both, fit) <= most) box = both;
  }
  return box;
}

/** Where to aim next, and how to get there. */
function operate(last: Direction, next: Direction, plan: Plan, scene: Scene, shape: number) {
  const { tick, glide } = next;
  const fit = fitFor(scene, shape, plan);
  const box = gathered(plan, fit);
  if (!box) return next;
  const ends = limitsAt(scene, next.passages, centreOf(plan.lead?.box ?? box));
  const height = Math.max(plan.least * tallnessOf(shape), heightFor(box, fit));
  const best = within(ends, aimAt(box, height, fit), fit);
  const kept = within(ends, nudged(glide.goal, box, fit), fit);
  const isMoving = plan.lead?.stirs === true;
  const offBy = (aim: Aim) => Math.abs(aim.x - best.x) / (aim.height * shape);
  const isPoor =
    kept.height > best.height * TOLERANCE.loose || (!isMoving && offBy(kept) > TOLERANCE.aside);

  const isEntrance = [...next.passages].some(
    ([id, { way }]) => way === 'walk_on' && last.passages.get(id)?.way !== way,
  );
  const seen = boxSeen(glide.aim, shape);
  const showsWings =
    isEntrance && Math.max(ends.left - seen.left, seen.right - ends.right) > WING_ROOM;
  const isOrdered = showsWings || next.shot !== last.shot || next.isFace !== last.isFace;
  const isLost = plan.lead !== undefined && !holds(seen, centreOf(plan.lead.box));
  const isNew = next.leadId !== last.leadId || (next.isTalk === true && !last.isTalk);
  const isCue = isNew && tick >= PATIENCE && plan.lead?.figure !== undefined && !plan.isBusy;
  const isTired = isPoor && tick - last.goodAt >= PATIENCE;
  const zoom = Math.max(glide.aim.height / best.height, best.height / glide.aim.height);
  const isFar = zoom > LONGEST_MOVE.zoom || offBy(glide.aim) > LONGEST_MOVE.across;
  const reframes = isOrdered || isLost || isTired || (isCue && (isPoor || isFar));

  const shortest = SHORTEST_SHOT[isOrdered || isLost ? 'urgent' : 'usual'];
  const mayCut = tick - last.cutAt >= shortest || (isOrdered && last.tick === 0);
  // A cut needs a reason, and the same lead who has outrun the camera is none.
  const wantsCut = isOrdered
    ? isFar || showsWings || zoom > TOLERANCE.loose
    : isFar && (isCue || (isLost && (isNew || !isMoving)));
  if (wantsCut && mayCut) return { ...next, glide: resting(best), cutAt: tick, goodAt: tick };
  const isBrisk =
    isLost || isOrdered || kept.height > glide.goal.height || (isMoving && kept.x !== glide.goal.x);
  const goal = reframes ? best : kept;
  const isSame = goal.x === glide.goal.x && goal.y === glide.goal.y && !reframes;
  const briskness = isBrisk ? BRISKNESS.action : isSame ? glide.briskness : BRISKNESS.calm;
  const goodAt = isPoor && !reframes ? last.goodAt : tick;
  return { ...next, glide: { ...glide, goal, briskness }, goodAt };
}

/** `isViewersTurn` says that the scene has shown all that it will, and waits for a tap. */
export function direct(
  last: Direction,
  sight: Sight,
  brief: Brief,
  isViewersTurn = false,
): Direction {
  const { scene, frame, deeds } = sight;
  const { tick } = frame;
  const { shape, followId, tappable } = brief;
  const cards = frame.crew?.camera;
  const asked: CameraShot | undefined =
    followId === undefined
      ? (cards?.closeUp ?? cards?.shot)
      : { kind: 'follow', ids: [followId], since: 0 };
  const partners = deeds.flatMap(({ action }) => thingsInAction(action));
  const wanted = [...tappable, ...last.activeAt.keys(), ...(asked?.ids ?? []), ...partners];
  const passages = passagesAfter(last.passages, sight);
  const marks = [...passages].flatMap(([id, { mark, way }]) => (way ? [[id, mark] as const] : []));
  const subjects = subjectsIn(sight, new Set([...wanted, ...instrumentsIn(scene)]), new Map(marks));

  const activeAt = new Map([...last.activeAt].filter(([, at]) => tick - at < LINGER));
  for (const subject of subjects.values())
    if (
      isActive(subject) &&
      (activeAt.size < CROWD || activeAt.has(subject.id) || subject.id === last.leadId)
    )
      activeAt.set(subject.id, tick);
  const lingering = new Set(activeAt.keys());
  const action = attentionOf(
    scene,
    subjects,
    { leadId: last.leadId, cast: last.cast, lingering },
    shape,
  );

  const situation = { scene, shape, subjects, action, cast: last.cast };
  const soFar = nameOfShot(asked) === last.shot ? last : undefined;
  const ordered = asked && planOfCard(situation, asked, soFar);
  const shot = ordered || asked?.kind === 'hold' ? nameOfShot(asked) : '';
  const plan =
    ordered ??
    ownPlan(situation, boxSeen(last.glide.goal, shape), tappable, isViewersTurn) ??
    // A card that has just ended must not leave the camera where it put it.
    (shot === last.shot ? undefined : planOfCast(situation));

  const lead = plan?.lead;
  const hold = cards?.shot?.kind === 'hold' && followId === undefined ? cards.shot : undefined;
  const held =
    hold &&
    (last.held?.since === hold.since ? last.held : { since: hold.since, aim: last.glide.goal });
  const next: Direction = {
    ...last,
    tick,
    glide: glided(last.glide, (tick - last.tick) / TICKS_PER_SECOND),
    shot,
    leadId: lead?.id,
    isTalk: lead?.figure?.speech !== undefined,
    isFace: plan?.isFace,
    held,
    passages,
    activeAt,
    cast: lead?.figure ? [...new Set([lead.id, ...last.cast])].slice(0, 4) : last.cast,
  };
  if (held && asked === hold) {
    if (held.aim === next.glide.goal) return next;
    const mayCut = tick - last.cutAt >= SHORTEST_SHOT.urgent;
    return mayCut ? { ...next, glide: resting(held.aim), cutAt: tick } : next;
  }
  return plan ? operate(last, next, plan, scene, shape) : { ...next, goodAt: tick };
}
