/** Commands that copy things: beside themselves, into another scene, or as the start of a new one. */
import { add, ORIGIN, type Point } from '../../maths/point.ts';
import { comesIn } from '../actions/entrances.ts';
import type { Card } from '../actions/registry.ts';
import { lookOf } from '../cast.ts';
import { ENGINE } from '../engine.ts';
import { freeName } from '../free-name.ts';
import { landAsOne } from '../geometry/lift.ts';
import { propsOfJoint } from '../joints.ts';
import { landformsOf, landformSource } from '../landforms.ts';
import { idSource, thingsIn, withThingsSwapped } from '../lookup.ts';
import { withAxles } from '../machines/fitting.ts';
import { EMPTY_SCENE } from '../new-scene.ts';
import { PROPS } from '../props.ts';
import type { Id, Joint, Scene, Stickman } from '../types.ts';
import { patched, stageCommand } from './things.ts';

type Recast = (figure: Stickman) => Partial<Stickman>;

/** What it names, be it a partner, a prop or a card to go by, is the copy if that was copied too. */
function copyOfCard(card: Card, copyIds: ReadonlyMap<Id, Id>): Card {
  const now = (id: Id) => copyIds.get(id) ?? id;
  return {
    ...withThingsSwapped(card, now),
    id: now(card.id),
    ...(card.after_id !== undefined && { after_id: now(card.after_id) }),
    ...(card.with_id !== undefined && { with_id: now(card.with_id) }),
  };
}

function copyOfJoint(joint: Joint, copyIds: ReadonlyMap<Id, Id>, offset: Point): Joint {
  const { id, a_id, b_id, position, b_position } = joint;
  return patched(joint, {
    id: copyIds.get(id),
    a_id: copyIds.get(a_id),
    b_id: b_id && copyIds.get(b_id),
    position: add(position, offset),
    b_position: b_position && add(b_position, offset),
  });
}

/** A copied figure keeps its look. A rope or a joint between copies is copied too. */
function withCopies(
  scene: Scene,
  source: Scene,
  ids: readonly Id[],
  offset: Point,
  recast: Recast,
) {
  const nextId = idSource(scene);
  const copyIds = new Map<Id, Id>();
  const copy = <Thing extends { id: Id; position: Point }>(thing: Thing): Thing => {
    const id = nextId();
    copyIds.set(thing.id, id);
    return { ...thing, id, position: add(thing.position, offset) };
  };
  const chosen = thingsIn(source, ids);
  const nextLandform = landformSource(scene);
  const terrain = landformsOf(chosen.terrain).flatMap((pieces) => {
    const landform = pieces[0]?.landform && nextLandform();
    return pieces.map((piece) => patched(copy(piece), { landform }));
  });
  const props = chosen.props.map(copy);
  const figures = chosen.stickmen.map((figure) =>
    patched({ ...copy(figure), look: lookOf(figure) }, recast(figure)),
  );
  const thingIds = [...copyIds.values()];
  const joined = (source.joints ?? []).filter((joint) =>
    propsOfJoint(joint).every((id) => copyIds.has(id)),
  );
  for (const { id } of joined) copyIds.set(id, nextId());
  const joints = joined.map((joint) => copyOfJoint(joint, copyIds, offset));
  // Ids say which card was added last, so the copies get theirs in the same order.
  const cardIds = figures.flatMap(({ queue }) => queue.map(({ id }) => id));
  for (const id of cardIds.sort((a, b) => a - b)) copyIds.set(id, nextId());
  const ropes = (source.ropes ?? []).flatMap((rope) => {
    const [from_id, to_id] = [copyIds.get(rope.from_id), copyIds.get(rope.to_id)];
    if (!from_id || !to_id) return [];
    const id = nextId();
    copyIds.set(rope.id, id);
    return [{ ...rope, id, from_id, to_id }];
  });
  const stickmen = [...scene.stickmen];
  for (const figure of figures) {
    const isTaken = figure.name !== '' && stickmen.some(({ name }) => name === figure.name);
    const name = isTaken ? freeName(figure.name, stickmen) : figure.name;
    stickmen.push({
      ...figure,
      name,
      queue: figure.queue.map((card) => copyOfCard(card, copyIds)),
    });
  }
  const copied = {
    ...scene,
    terrain: terrain.length > 0 ? [...scene.terrain, ...terrain] : scene.terrain,
    props: [...scene.props, ...props],
    stickmen,
    ...(ropes.length > 0 && { ropes: [...(scene.ropes ?? []), ...ropes] }),
    ...(joints.length > 0 && { joints: [...(scene.joints ?? []), ...joints] }),
  };
  const [only, another] = thingIds;
  return landAsOne(only && !another ? withAxles(copied, only) : copied, thingIds);
}

/** A copied figure keeps its cards, under a new name. */
export const copyThings = (ids: readonly Id[], offset: Point) =>
  stageCommand('copy things', (scene) =>
    withCopies(scene, scene, ids, offset, ({ queue, hidden }) => ({
      // No rule names the copy.
      hidden: queue.some(comesIn) ? hidden : undefined,
    })),
  );

/** Cards belong to the scene that they tell, and stay there. Without them it has no way in, so it is seen. */
const UNDIRECTED: Partial<Stickman> = { queue: [], hidden: undefined };

export const copyThingsFrom = (source: Scene, ids: readonly Id[], offset = ORIGIN) =>
  stageCommand('copy things from a scene', (scene) =>
    withCopies(scene, source, ids, offset, () => UNDIRECTED),
  );

/** The same cast in the same place, with nothing to do yet. What is there only for rules stays behind. */
export function sequelTo(scene: Scene): Scene {
  const { terrain, props, stickmen, ropes, joints, backdrop, backdrop_picture, tune } = scene;
  const seen = props.filter(({ kind, hidden }) => !PROPS[kind].unseen && !hidden);
  const ids = new Set(seen.map(({ id }) => id));
  return patched<Scene>(EMPTY_SCENE, {
    engine: ENGINE,
    terrain,
    props: seen,
    stickmen: stickmen.map((figure) => patched(figure, UNDIRECTED)),
    ropes: ropes?.filter(({ from_id, to_id }) => ids.has(from_id) && ids.has(to_id)),
    joints: joints?.filter((joint) => propsOfJoint(joint).every((id) => ids.has(id))),
    backdrop,
    backdrop_picture,
    tune,
  });
}
