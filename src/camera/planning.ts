/** Chooses what the picture should hold: what a card asks for, or the action, or the cast at rest. */
import { centreOf, holds, type Box } from '../maths/box.ts';
import { instrumentsIn } from '../scene/measuring/instruments.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { CameraShot } from '../sim/crew-frame.ts';
import { closeUpOf, followOf, wideOf, withWhatFlies, type Plan } from './shots.ts';
import type { Subject } from './subjects.ts';

/** The picture's height in px of the world. */
const AT_REST = { least: 700, most: 900 };
const TARGETS = { least: 760, most: 1400 };

export interface Situation {
  readonly scene: Scene;
  /** The picture's width over its height. */
  readonly shape: number;
  readonly subjects: ReadonlyMap<Id, Subject>;
  /** Of whoever speaks or acts, if anybody does. */
  readonly action?: Plan;
  /** The figures that have led, the latest first. */
  readonly cast: readonly Id[];
}

const named = ({ subjects }: Situation, ids: Iterable<Id>): Subject[] =>
  [...ids].flatMap((id) => subjects.get(id) ?? []);

/** The figures, or on a stage with none, whatever floats. */
export function planOfCast(situation: Situation): Plan {
  const all = [...situation.subjects.values()];
  const figures = [...named(situation, situation.cast), ...all.filter(({ figure }) => figure)];
  const cast = figures.length > 0 ? figures : all.filter(({ floats }) => floats);
  const wishes = cast.map(({ box }) => ({ box, most: AT_REST.most }));
  return { lead: cast[0], wishes, least: AT_REST.least };
}

/** `soFar` is how the same card was obeyed a moment ago. Nothing for a Hold, or for somebody who has left. */
export function planOfCard(
  situation: Situation,
  { kind, ids, isOfDeed }: CameraShot,
  soFar?: { readonly leadId?: Id; readonly isFace?: boolean },
): Plan | undefined {
  const { scene, subjects, action } = situation;
  const who = named(situation, ids);
  if (kind === 'wide') return wideOf(scene, subjects, action);
  if (kind === 'follow') return who[0] && followOf(scene, who[0], situation.shape);
  if (kind === 'hold') return undefined;
  const mayBeFace = !soFar || soFar.isFace === true;
  if (ids.length > 0)
    return closeUpOf(
      scene,
      isOfDeed ? withWhatFlies(who, subjects, soFar?.leadId) : who,
      mayBeFace,
    );
  const { lead } = action ?? planOfCast(situation);
  return lead && closeUpOf(scene, [lead], mayBeFace);
}

/** With nothing going on the camera stays where it is, so long as it `sees` somebody. */
export function ownPlan(
  situation: Situation,
  sees: Box,
  tappable: ReadonlySet<Id>,
  isViewersTurn: boolean,
): Plan | undefined {
  const { action, subjects } = situation;
  const targets = named(situation, tappable);
  const wishes = targets.map(({ box }) => ({ box, most: TARGETS.most }));
  const dials = named(situation, instrumentsIn(situation.scene)).map(({ box }) => ({
    box,
    most: TARGETS.most,
  }));
  if (action && (targets.length === 0 || !isViewersTurn))
    return { ...action, wishes: [...action.wishes, ...wishes, ...dials] };
  if (targets.length > 0) {
    const others = (action ?? planOfCast(situation)).wishes;
    const capped = others.map(({ box, most }) => ({ box, most: Math.min(most, TARGETS.most) }));
    return { lead: targets[0], wishes: [...wishes, ...capped], least: TARGETS.least };
  }
  const isSeen = ({ figure, box }: Subject) => figure && holds(sees, centreOf(box));
  return [...subjects.values()].some(isSeen) ? undefined : planOfCast(situation);
}
