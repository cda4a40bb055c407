import { perObject } from '../../maths/memory.ts';
import { ACTIONS, isOwnPartner } from '../actions/registry.ts';
import type { Fields } from '../fields.ts';
import type { PropTraits } from '../prop-entry.ts';
import { hasTrait, PROPS, type PropKind } from '../props.ts';
import { pathOfRow, rowsOf } from '../script/rows.ts';
import type { Take } from '../takes.ts';
import { isBed, isSeat } from '../things/furniture.ts';
import { TRIGGERS } from '../triggers.ts';
import type { Id, Scene } from '../types.ts';
import { isMovable } from '../works/targets.ts';
import { errorAt, type FileError, type Path } from './error.ts';
import { overMeasured } from './measuring.ts';

type Named = PropKind | 'stickman' | 'joint' | 'rope';

const namedIn = perObject(({ props, stickmen, joints = [], ropes = [] }: Scene) => {
  const named = new Map<Id, Named>(props.map(({ id, kind }) => [id, kind]));
  for (const { id } of stickmen) named.set(id, 'stickman');
  for (const { id } of joints) named.set(id, 'joint');
  for (const { id } of ropes) named.set(id, 'rope');
  return named;
});

const isProp = (named: Named): named is PropKind => named in PROPS;
const isLoose = (named: Named): boolean => isProp(named) && PROPS[named].body === 'loose';

interface Wanted {
  readonly what: string;
  readonly fits: (named: Named) => boolean;
}

const having = (trait: keyof PropTraits) => (named: Named) =>
  isProp(named) && hasTrait({ kind: named }, trait);

const ANYTHING: Wanted = {
  what: 'a stickman or a prop',
  fits: (named) => named === 'stickman' || isProp(named),
};
/** A joint may lose its motor, and a prop its machine, so Direct marks one that has nothing to switch. */
const MACHINE: Wanted = {
  what: 'a joint or a prop',
  fits: (named) => named === 'joint' || isProp(named),
};
const FIGURE: Wanted = { what: 'a stickman', fits: (named) => named === 'stickman' };

/** By a field's filter, an action's performer or a trigger's source. */
const WANTED = {
  thing: ANYTHING,
  stage: ANYTHING,
  narrator: ANYTHING,
  camera: ANYTHING,
  none: ANYTHING,
  figure: FIGURE,
  partner: FIGURE,
  prop: { what: 'a prop', fits: isProp },
  area: { what: 'an area', fits: having('watched') },
  seat: { what: 'a seat or a bed', fits: (named) => isProp(named) && isSeat(named) },
  bed: { what: 'a bed', fits: (named) => isProp(named) && isBed(named) },
  loose_prop: {
    what: 'a prop that can be moved',
    fits: isLoose,
  },
  switchable: MACHINE,
  reversible: MACHINE,
  movable: {
    what: 'a prop that can slide or swivel',
    fits: (named) => isProp(named) && isMovable(named),
  },
  link: { what: 'a joint or a rope', fits: (named) => named === 'joint' || named === 'rope' },
  cannon: { what: 'a cannon', fits: having('fires') },
  shot: {
    what: 'a stickman or a prop that can be moved',
    fits: (named) => named === 'stickman' || isLoose(named),
  },
  button: { what: 'a button', fits: having('pressable') },
} as const satisfies Record<string, Wanted>;

/** Whether a file may name this id where that sort of thing is wanted. */
export function namesOneThatFits(scene: Scene, id: Id, wanted: keyof typeof WANTED): boolean {
  const named = namedIn(scene).get(id);
  return named !== undefined && WANTED[wanted].fits(named);
}

type Reference = [id: Id | undefined, wanted: keyof typeof WANTED, path: Path];

function* inFields(fields: Fields, values: object, path: Path): Generator<Reference> {
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind !== 'thing') continue;
    yield [(values as Record<string, Id | undefined>)[name], field.filter, [...path, name]];
  }
}

function* referencesOf(scene: Scene): Generator<Reference> {
  for (const [owner, row] of rowsOf(scene).entries()) {
    for (const [index, action] of row.queue.entries()) {
      yield* inFields(ACTIONS[action.type].fields, action, [...pathOfRow(row, owner), index]);
    }
  }
  for (const [owner, { trigger, actions }] of scene.rules.entries()) {
    const { source, fields } = TRIGGERS[trigger.type];
    yield [trigger.source_id, source, ['rules', owner, 'trigger', 'source_id']];
    yield* inFields(fields, trigger.params, ['rules', owner, 'trigger', 'params']);
    for (const [index, { type, target_id, params }] of actions.entries()) {
      const path = ['rules', owner, 'actions', index];
      yield [target_id, ACTIONS[type].performer, [...path, 'target_id']];
      yield* inFields(ACTIONS[type].fields, params, [...path, 'params']);
    }
  }
  for (const [index, rope] of (scene.ropes ?? []).entries()) {
    for (const end of ['from_id', 'to_id'] as const)
      yield [rope[end], 'prop', ['ropes', index, end]];
  }
  for (const [index, joint] of (scene.joints ?? []).entries()) {
    for (const end of ['a_id', 'b_id'] as const) yield [joint[end], 'prop', ['joints', index, end]];
  }
}

function* inTake(take: Take): Generator<Reference> {
  for (const [index, input] of take.entries()) {
    const isTouch = input.type === 'tap' || input.type === 'grab';
    if ('id' in input) yield [input.id, isTouch ? 'thing' : 'figure', [index, 'id']];
  }
}

/** The first id that names nothing, or the wrong sort of thing. */
function misnamed(
  scene: Scene,
  references: Iterable<Reference>,
  root: Path,
): FileError | undefined {
  const things = namedIn(scene);
  for (const [id, wanted, path] of references) {
    if (id === undefined) continue;
    const named = things.get(id);
    const { what, fits } = WANTED[wanted];
    if (named && fits(named)) continue;
    const truth = named ? `which names the ${named}` : 'which names none in this scene';
    return errorAt([...root, ...path], `expected the id of ${what}, found ${id}, ${truth}`);
  }
  return undefined;
}

/** The first finger that grabs with its hand full, or moves or lets go with it empty. */
function strayFinger(take: Take, root: Path): FileError | undefined {
  const grabbedAt = new Map<number, number>();
  for (const [index, input] of take.entries()) {
    if (!('finger' in input)) continue;
    const { type, finger, tick } = input;
    const since = grabbedAt.get(finger);
    const path = [...root, index, 'finger'];
    if (type === 'grab' && since !== undefined)
      return errorAt(
        path,
        `expected a free finger, found ${finger}, which grabbed at tick ${since}`,
      );
    if (type !== 'grab' && since === undefined)
      return errorAt(
        path,
        `expected a finger that has grabbed, found ${finger}, which holds nothing`,
      );
    if (type === 'grab') grabbedAt.set(finger, tick);
    if (type === 'release') grabbedAt.delete(finger);
  }
  return undefined;
}

function brokenTake(scene: Scene, take: Take, root: Path): FileError | undefined {
  const early = take.findIndex(({ tick }, index) => tick < (take[index - 1]?.tick ?? 0));
  if (early < 0) return misnamed(scene, inTake(take), root) ?? strayFinger(take, root);
  const [before, found] = [take[early - 1]?.tick, take[early]?.tick];
  const why = `expected inputs in order, found tick ${found} after tick ${before}`;
  return errorAt([...root, early, 'tick'], why);
}

function brokenTakes(scene: Scene, root: Path): FileError | undefined {
  for (const [index, take] of (scene.earlier_takes ?? []).entries()) {
    const broken = brokenTake(scene, take, [...root, 'earlier_takes', index]);
    if (broken) return broken;
  }
  return scene.take && brokenTake(scene, scene.take, [...root, 'take']);
}

function ownPartner(scene: Scene, root: Path): FileError | undefined {
  const inQueues = scene.stickmen.flatMap(({ id, queue }, owner) =>
    queue.flatMap((card, index) =>
      isOwnPartner(card, id) ? [{ id, path: ['stickmen', owner, 'queue', index] }] : [],
    ),
  );
  const inRules = scene.rules.flatMap(({ actions }, owner) =>
    actions.flatMap(({ target_id: id, params }, index) =>
      isOwnPartner(params, id) ? [{ id, path: ['rules', owner, 'actions', index, 'params'] }] : [],
    ),
  );
  const [first] = [...inQueues, ...inRules];
  const why = `expected the id of another stickman, found ${first?.id}, which names the one who acts`;
  return first && errorAt([...root, ...first.path, 'other_id'], why);
}

function joinedToItself({ joints = [] }: Scene, root: Path): FileError | undefined {
  const loop = joints.findIndex(({ a_id, b_id }) => a_id === b_id);
  if (loop < 0) return undefined;
  const why = `a joint cannot join a thing to itself, and a_id is ${joints[loop]?.a_id} too; leave b_id out for the background`;
  return errorAt([...root, 'joints', loop, 'b_id'], why);
}

export function brokenReference(scene: Scene, root: Path): FileError | undefined {
  const broken =
    misnamed(scene, referencesOf(scene), root) ??
    ownPartner(scene, root) ??
    joinedToItself(scene, root) ??
    overMeasured(scene, root) ??
    brokenTakes(scene, root);
  if (broken) return broken;
  const loop = (scene.ropes ?? []).findIndex(({ from_id, to_id }) => from_id === to_id);
  if (loop < 0) return undefined;
  return errorAt([...root, 'ropes', loop, 'to_id'], 'a rope must join two different props');
}
