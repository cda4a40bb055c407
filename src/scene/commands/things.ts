/** Commands that add, change and remove figures, props and ropes. */
import { landAsOne, liftBuried, liftOntoProps, setAfloat } from '../geometry/lift.ts';
import { withRidersCarried } from '../geometry/riders.ts';
import { idSource, propIn, thingsInAction, thingsInRule } from '../lookup.ts';
import { withSomethingTimed } from '../measuring/instruments.ts';
import { withAxles } from '../machines/fitting.ts';
import { jointsOn } from '../machines/parts.ts';
import { PROPS } from '../props.ts';
import { withoutCards } from '../script/rewrite.ts';
import type { Id, Prop, Scene, Stickman, Terrain } from '../types.ts';
import { sceneCommand, type SceneCommand } from './command.ts';

/** A command on the stage: whatever it leaves inside the terrain is lifted out, and riders stay on. */
export const stageCommand = (name: string, change: (scene: Scene) => Scene): SceneCommand =>
  sceneCommand(name, (scene) => {
    const changed = change(scene);
    return changed === scene ? scene : withRidersCarried(scene, liftBuried(scene, changed));
  });

/** Gives the same list when no item changes, so that nothing is saved or redrawn in vain. */
export function changeSome<Item extends { id: Id }>(
  items: readonly Item[],
  ids: readonly Id[],
  change: (item: Item) => Item,
): readonly Item[] {
  const wanted = new Set(ids);
  const changed = items.map((item) => (wanted.has(item.id) ? change(item) : item));
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

/** A field set to undefined is taken away, as it would be by saving and opening. */
export function patched<Item extends object>(item: Item, patch: Partial<Item>): Item {
  const fields = Object.entries({ ...item, ...patch }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields) as Item;
}

/** px. A figure put no higher than this above the ground was meant to stand on it. */
export const FIGURE_DROP = 64;

/** px. The same for a house or a chair, which is put by its middle and will not fall in Play. */
const FIXTURE_DROP = 128;

export const addFigure = (figure: Omit<Stickman, 'id' | 'queue'>) =>
  stageCommand('add figure', (scene) => {
    const id = idSource(scene)();
    const stickmen = [...scene.stickmen, { topples: true, ...figure, id, queue: [] }];
    const landed = landAsOne({ ...scene, stickmen }, [id], FIGURE_DROP);
    return setAfloat(liftOntoProps(landed, [id]), [id], 4 * FIGURE_DROP);
  });

export const addProp = (prop: Omit<Prop, 'id'>) =>
  stageCommand('add prop', (scene) => {
    const id = idSource(scene)();
    const timed = withSomethingTimed({ ...scene, props: [...scene.props, { ...prop, id }] });
    const added = withAxles(timed, id);
    const { tab, body } = PROPS[prop.kind];
    return tab && body !== 'loose'
      ? landAsOne(added, [id], FIXTURE_DROP)
      : setAfloat(liftOntoProps(added, [id]), [id], FIXTURE_DROP);
  });

export const changeFigures = (ids: readonly Id[], patch: Partial<Omit<Stickman, 'id' | 'queue'>>) =>
  stageCommand('change figures', (scene) => ({
    ...scene,
    stickmen: changeSome(scene.stickmen, ids, (figure) => patched<Stickman>(figure, patch)),
  }));

export const changeProps = (ids: readonly Id[], patch: Partial<Omit<Prop, 'id' | 'kind'>>) =>
  stageCommand('change props', (scene) => ({
    ...scene,
    props: changeSome(scene.props, ids, (prop) => patched<Prop>(prop, patch)),
  }));

export const changeTerrain = (ids: readonly Id[], patch: Pick<Terrain, 'material'>) =>
  stageCommand('change terrain', (scene) => ({
    ...scene,
    terrain: changeSome(scene.terrain, ids, (piece) => patched<Terrain>(piece, patch)),
  }));

export const changeScene = (
  patch: Partial<
    Pick<Scene, 'name' | 'backdrop' | 'backdrop_picture' | 'tune' | 'title' | 'hands_off'>
  >,
) => sceneCommand('change scene', (scene) => patched<Scene>(scene, patch));

export const tieRope = (from_id: Id, to_id: Id) =>
  sceneCommand('tie rope', (scene) => {
    const ropes = scene.ropes ?? [];
    const ends = [from_id, to_id];
    const tied = ropes.some((rope) => ends.includes(rope.from_id) && ends.includes(rope.to_id));
    if (tied || from_id === to_id || !ends.every((id) => propIn(scene, id))) return scene;
    return { ...scene, ropes: [...ropes, { id: idSource(scene)(), from_id, to_id }] };
  });

/** Without the ropes among the ids, and those tied to a prop among them. */
const withoutRopesOn = (scene: Scene, ids: ReadonlySet<Id>): Scene =>
  scene.ropes
    ? {
        ...scene,
        ropes: scene.ropes.filter(
          ({ id, from_id, to_id }) => ![id, from_id, to_id].some((each) => ids.has(each)),
        ),
      }
    : scene;

export const untieRopes = (ids: readonly Id[]) =>
  sceneCommand('untie ropes', (scene) => withoutRopesOn(scene, new Set(ids)));

/** Without the joints among the ids, and those on a prop among them. */
export function withoutJointsOn(scene: Scene, ids: readonly Id[]): Scene {
  const gone = new Set([...ids, ...jointsOn(scene, ids).map(({ id }) => id)]);
  const joints = scene.joints?.filter(({ id }) => !gone.has(id));
  if (joints?.length === scene.joints?.length) return scene;
  return patched(scene, { joints: joints?.length ? joints : undefined });
}

/** Ropes, joints, rules and cards that name a removed thing go with it. */
export const removeThings = (ids: readonly Id[]) =>
  sceneCommand('remove things', (scene) => {
    if (ids.length === 0) return scene;
    const gone = new Set(ids);
    const stays = ({ id }: { id: Id }) => !gone.has(id);
    const allStay = (named: Id[]) => !named.some((id) => gone.has(id));
    const cut = withoutCards(scene, (card, row) => !stays(row) || !allStay(thingsInAction(card)));
    return {
      ...withoutJointsOn(withoutRopesOn(cut, gone), ids),
      terrain: scene.terrain.every(stays) ? scene.terrain : scene.terrain.filter(stays),
      props: scene.props.filter(stays),
      stickmen: cut.stickmen.filter(stays),
      rules: scene.rules.filter((rule) => allStay(thingsInRule(rule))),
    };
  });
