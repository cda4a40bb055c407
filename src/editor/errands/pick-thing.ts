import { boxesShown, only, thingShownAt } from '../../camera/aim.ts';
import { msg, type Words } from '../../i18n/words.ts';
import { centreOf, type Box } from '../../maths/box.ts';
import { distance } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import type { LinkFilter, ThingFilter } from '../../scene/fields.ts';
import { bodyOf, hasTrait } from '../../scene/props.ts';
import { isBed, isSeat } from '../../scene/things/furniture.ts';
import type { Id, Prop, Scene, Stickman } from '../../scene/types.ts';
import { isMovable } from '../../scene/works/targets.ts';
import type { EditorParts } from '../parts.ts';
import type { Errand } from '../tool.ts';

/** The other filters may mean a joint or a rope: see `pickMachine`. */
export type Wanted = Exclude<ThingFilter, LinkFilter> | 'figure' | 'prop' | 'mover' | 'button';

export const NO_MACHINE: Words = () => msg('Add a machine in Edit first.');

const WANTED: Record<Wanted, { figures: boolean; prop: (prop: Prop) => boolean; none: Words }> = {
  thing: {
    figures: true,
    prop: () => true,
    none: () => msg('Add a figure or a thing in Edit first.'),
  },
  figure: { figures: true, prop: () => false, none: () => msg('Add a figure in Edit first.') },
  partner: {
    figures: true,
    prop: () => false,
    none: () => msg('Add another figure in Edit first.'),
  },
  prop: { figures: false, prop: () => true, none: () => msg('Add a thing in Edit first.') },
  loose_prop: {
    figures: false,
    prop: (prop) => bodyOf(prop) === 'loose',
    none: () => msg('Add a ball or a crate in Edit first.'),
  },
  mover: {
    figures: true,
    prop: (prop) => bodyOf(prop) === 'loose',
    none: () => msg('Add a ball or a crate in Edit first.'),
  },
  seat: {
    figures: false,
    prop: ({ kind }) => isSeat(kind),
    none: () => msg('Add a chair in Edit first.'),
  },
  bed: {
    figures: false,
    prop: ({ kind }) => isBed(kind),
    none: () => msg('Add a bed in Edit first.'),
  },
  movable: {
    figures: false,
    prop: ({ kind }) => isMovable(kind),
    none: () => msg('Add a thing in Edit first.'),
  },
  shot: {
    figures: true,
    prop: (prop) => bodyOf(prop) === 'loose',
    none: () => msg('Add a ball or a crate in Edit first.'),
  },
  cannon: { figures: false, prop: (prop) => hasTrait(prop, 'fires'), none: NO_MACHINE },
  button: { figures: false, prop: (prop) => hasTrait(prop, 'pressable'), none: NO_MACHINE },
  area: {
    figures: false,
    prop: (prop) => hasTrait(prop, 'watched'),
    none: () => msg('Add an area in Edit first.'),
  },
};

export function candidates(scene: Scene, wanted: Wanted, except?: Id) {
  const { figures, prop } = WANTED[wanted];
  return {
    stickmen: figures ? scene.stickmen.filter(({ id }) => id !== except) : [],
    props: scene.props.filter((candidate) => candidate.id !== except && prop(candidate)),
  };
}

export interface ThingQuestion {
  readonly hint: Words;
  readonly wanted: Wanted;
  readonly except?: Id;
  /** Which figures will do, if not all. */
  readonly isAble?: (figure: Stickman) => boolean;
  /** Offers Anything as an answer, or the words of `unset`. */
  readonly optional?: boolean;
  readonly unset?: Words;
  chosen(id: Id | undefined): void;
}

export const ringAround = (box: Box): Overlay => ({
  kind: 'ring',
  at: centreOf(box),
  radius: distance(centreOf(box), { x: box.right, y: box.top }) + 12,
  flat: false,
  tone: 'rule',
});

/** People and things are picked by tapping them. Those that may be picked are ringed. */
export function pickThing(parts: EditorParts, question: ThingQuestion): Errand {
  const { scene } = parts.document;
  const { stickmen, props } = candidates(scene, question.wanted, question.except);
  const ids = new Set(
    [...stickmen.filter((figure) => question.isAble?.(figure) ?? true), ...props].map(
      ({ id }) => id,
    ),
  );
  // While Play is paused, things are where it has left them.
  const choice = () => only(ids, parts.frame);
  const answer = (id: Id | undefined) => parts.errands.end(() => question.chosen(id));
  const anything = {
    label: question.unset ?? (() => msg('Anything')),
    icon: 'ph:asterisk',
    choose: () => {
      answer(undefined);
    },
  } as const;
  return {
    hint: ids.size > 0 ? question.hint : WANTED[question.wanted].none,
    answers: question.optional ? [anything] : [],
    overlays: () => boxesShown(scene, choice()).map(ringAround),
    tap(at) {
      const id = thingShownAt(scene, choice(), at, 2 * parts.camera.reach);
      if (id !== undefined) answer(id);
    },
  };
}
