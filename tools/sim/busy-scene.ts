import type { Action } from '../../src/scene/actions/registry.ts';
import { EMPTY_SCENE } from '../../src/scene/new-scene.ts';
import { TOY_KINDS } from '../../src/scene/props.ts';
import type { Scene, Terrain } from '../../src/scene/types.ts';

const KINDS = TOY_KINDS.filter((kind) => kind !== 'drawn');
/** px for each figure. */
const PITCH = 1100;

/** A chain reaction: figures run, jump and flop over hills while every kind of prop rains down. */
export function busyScene(figures: number): Scene {
  let id = 0;
  const each = <Item>(count: number, make: (index: number) => Item) =>
    Array.from({ length: count }, (_, index) => make(index));
  const hills = each(figures * 2, (index): Terrain => ({
    id: ++id,
    shape: index % 2 ? 'step' : 'ramp',
    position: { x: 300 + (index * PITCH) / 2, y: -128 },
    size: { x: 300, y: 128 },
    flip: index % 3 === 1,
    rotation: index % 4 === 2 ? 0.1 : 0,
  }));
  const props = each(figures * 8, (index) => ({
    id: ++id,
    kind: KINDS[index % KINDS.length] ?? 'ball',
    position: { x: 200 + (index * PITCH) / 8, y: -500 - (index % 3) * 330 },
    rotation: index / 3,
  }));
  const queueFrom = (x: number): Action[] => [
    { id: ++id, type: 'move_to', style: 'run', target: { x: x + 560, y: -200 } },
    { id: ++id, type: 'ragdoll', knock_up: true },
    { id: ++id, type: 'jump', target: { x, y: 0 } },
    { id: ++id, type: 'kick', prop_id: props[0]?.id ?? 0 },
    { id: ++id, type: 'gesture', gesture: 'dance', duration: 1 },
    { id: ++id, type: 'repeat' },
  ];
  return {
    ...EMPTY_SCENE,
    terrain: [
      {
        id: ++id,
        shape: 'ground',
        position: { x: -PITCH, y: 0 },
        size: { x: (figures + 2) * PITCH, y: 128 },
      },
      ...hills,
    ],
    props,
    stickmen: each(figures, (index) => ({
      id: ++id,
      name: '',
      position: { x: index * PITCH, y: 0 },
      facing: 'right' as const,
      scale: 0.75 + (index % 4) / 4,
      queue: queueFrom(index * PITCH),
    })),
  };
}
