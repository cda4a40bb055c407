/** What can be seen not to work in a machine before Play. */
import { msg, str, type Words } from '../../i18n/words.ts';
import { perObject, remembered } from '../../maths/memory.ts';
import { distance } from '../../maths/point.ts';
import { inTurn, type SceneCommand } from '../commands/command.ts';
import { holdMotor, moveJoint, spinMotor, takeOff } from '../commands/joints.ts';
import { changeProps, removeThings } from '../commands/things.ts';
import { hasHero } from '../game/parts.ts';
import { boxOfThings } from '../geometry/hit.ts';
import { restsOnTerrain } from '../geometry/lift.ts';
import { hasMotor, machinesOf, propsOfJoint } from '../joints.ts';
import { thingsInAction, thingsInRule } from '../lookup.ts';
import { propName } from '../props.ts';
import { rowsOf } from '../script/rows.ts';
import type { Id, Joint, Scene } from '../types.ts';
import { drivesOf, leaderOf, spinOf, staysPut } from './motors.ts';
import { machineOf, otherEndOf, partIn, wheelOf } from './parts.ts';
import { INSET, nearestIn, radiusOf } from './seats.ts';

export interface Trouble {
  readonly text: Words;
  /** Where one tap can put it right. */
  readonly mend?: { readonly label: Words; readonly command: SceneCommand };
}

type Found = Generator<[Id, Trouble]>;

const BACKGROUND = 0;
/** px that a wheel must stand out below the rest, and that two hinges must be apart to lock. */
const CLEARANCE = 4;

/** Names the solid lump that a thing is part of, with all that it is glued to. */
function lumpsOf(scene: Scene, joints: readonly Joint[]): (id: Id | undefined) => Id {
  const own = (id: Id = BACKGROUND) => (staysPut(scene, id) ? BACKGROUND : id);
  const glue = joints.filter(({ kind }) => kind === 'glue');
  const lumps = machinesOf(
    glue.map((each) => ({ ...each, a_id: own(each.a_id), b_id: own(each.b_id) })),
  );
  return (id) => lumps.get(own(id))?.[0] ?? own(id);
}

function* heldStill(scene: Scene, joints: readonly Joint[]): Found {
  const lumpOf = lumpsOf(scene, joints);
  const pairOf = ({ a_id, b_id }: Joint) => [lumpOf(a_id), lumpOf(b_id)].sort().join();
  const hinges = new Map<string, Joint[]>();
  for (const joint of joints)
    if (joint.kind === 'hinge') remembered(hinges, pairOf(joint), () => []).push(joint);
  const glued = joints.findLast(({ kind }) => kind === 'glue');
  for (const joint of joints.filter(({ kind }) => kind !== 'glue')) {
    const isOneLump = lumpOf(joint.a_id) === lumpOf(joint.b_id);
    const pinned = propsOfJoint(joint).find((id) => partIn(scene, id)?.pinned);
    const second = hinges
      .get(pairOf(joint))
      ?.find(({ position }) => distance(position, joint.position) > CLEARANCE);
    const text = () => msg('This cannot move. Something holds it still.');
    const free = (command: SceneCommand) => ({
      text,
      mend: { label: () => msg('Set it free'), command },
    });
    if (isOneLump && pinned) yield [joint.id, free(changeProps([pinned], { pinned: undefined }))];
    else if (isOneLump) yield [joint.id, glued ? free(removeThings([glued.id])) : { text }];
    else if (second && hasMotor(joint)) yield [joint.id, free(removeThings([second.id]))];
  }
}

function* fighting(scene: Scene, drives: readonly Joint[]): Found {
  const leader = leaderOf(scene, drives);
  const spin = spinOf(scene, leader);
  const mend = { label: () => msg('Same way'), command: spinMotor(leader.id, spin) };
  for (const joint of drives.filter((each) => spinOf(scene, each) * spin < 0))
    yield [joint.id, { text: () => msg('The wheels push against each other.'), mend }];
}

function* scraping(scene: Scene, joints: readonly Joint[], drives: readonly Joint[]): Found {
  const axles = joints.flatMap((joint) => {
    const wheel = joint.kind === 'hinge' ? wheelOf(scene, joint) : undefined;
    const host = wheel && partIn(scene, otherEndOf(joint, wheel.id));
    return wheel && host ? [{ joint, wheel, host }] : [];
  });
  const wheelIds = new Set(axles.map(({ wheel }) => wheel.id));
  const parts = [...new Set(joints.flatMap(propsOfJoint))];
  const body = boxOfThings(
    scene,
    parts.filter((id) => !wheelIds.has(id)),
  );
  if (
    !body ||
    axles.some(({ wheel }) => wheel.position.y + radiusOf(wheel) >= body.bottom + CLEARANCE)
  )
    return;
  // In the air or afloat, it may be no car.
  if (!restsOnTerrain(scene, parts)) return;
  const lower = ({ joint, wheel, host }: (typeof axles)[number]): SceneCommand => ({
    name: 'lower a wheel',
    run(now) {
      const risen = partIn(now, host.id) ?? host;
      return moveJoint(
        joint.id,
        nearestIn(risen, { x: wheel.position.x, y: body.bottom + INSET }, INSET),
      ).run(now);
    },
  });
  const mend = { label: () => msg('Lower them'), command: axles.map(lower).reduce(inTurn) };
  for (const { id } of drives)
    yield [id, { text: () => msg('The wheels are too high to push on the ground.'), mend }];
}

/** A car that has a pinned or a fixed part. */
function* nailedDown(scene: Scene, joints: readonly Joint[]): Found {
  const parts = [...new Set(joints.flatMap(propsOfJoint))];
  const nailed = partIn(
    scene,
    parts.find((id) => staysPut(scene, id)),
  );
  if (!nailed) return;
  const text = () => msg(str`${propName(nailed)} stays where it is, so this cannot drive.`);
  const mend = nailed.pinned
    ? { label: () => msg('Set it free'), command: changeProps([nailed.id], { pinned: undefined }) }
    : { label: () => msg('Take off', { id: 'Take off #part' }), command: takeOff([nailed.id]) };
  for (const joint of joints.filter(hasMotor)) {
    const wheel = wheelOf(scene, joint);
    const isOnGround =
      wheel && restsOnTerrain({ ...scene, props: [wheel], joints: [] }, [wheel.id]);
    if (isOnGround) yield [joint.id, { text, mend }];
  }
}

const namedIn = (scene: Scene) =>
  new Set([
    ...rowsOf(scene).flatMap(({ queue }) => queue.flatMap(thingsInAction)),
    ...scene.rules.flatMap(thingsInRule),
  ]);

function* neverStarted(joints: readonly Joint[], named: ReadonlySet<Id>): Found {
  if (joints.some((joint) => [joint.id, ...propsOfJoint(joint)].some((id) => named.has(id))))
    return;
  for (const { id } of joints.filter((joint) => hasMotor(joint) && joint.stopped)) {
    const mend = { label: () => msg('Start at once'), command: holdMotor(id, false) };
    yield [id, { text: () => msg('This motor waits for a card or a rule to start it.'), mend }];
  }
}

/** By the id of a joint. Each has only its worst. */
export const troublesIn = perObject((scene: Scene): ReadonlyMap<Id, Trouble> => {
  const machines = new Map<Id | undefined, Joint[]>();
  for (const joint of scene.joints ?? [])
    remembered(machines, machineOf(scene, joint.a_id)[0], () => []).push(joint);
  const named = namedIn(scene);
  return new Map(
    [...machines].flatMap(([id = BACKGROUND, joints]) => {
      const drives = drivesOf(scene, id);
      return [
        ...(hasHero(scene) ? [] : neverStarted(joints, named)),
        ...(drives.length > 0
          ? [...scraping(scene, joints, drives), ...fighting(scene, drives)]
          : []),
        ...nailedDown(scene, joints),
        ...heldStill(scene, joints),
      ];
    }),
  );
});
