/** Actions, triggers and things in a child's words: the same on a card, in a rule and read aloud. */
import { numberText, secondsText } from '../i18n/format.ts';
import { msg, str, type Words } from '../i18n/words.ts';
import { samePoint, type Point } from '../maths/point.ts';
import type { IconName } from '../theme/icon-name.ts';
import { ACTIONS, isMove, toQueueForm, type Action, type ActionType } from './actions/registry.ts';
import type { BendingJoint, PoseHandle } from './body.ts';
import { WORDLESS_LINE, type Field } from './fields.ts';
import { JOINT_NAMES, jointIn, sortOf } from './joints.ts';
import { figureIn, propIn, terrainIn } from './lookup.ts';
import { propName } from './props.ts';
import { CREW, crewNameOf } from './script/rows.ts';
import { isWater, MATERIALS, TERRAIN_SHAPES } from './terrain.ts';
import { TRIGGERS, type Trigger } from './triggers.ts';
import type { Id, Rule, Scene, Story } from './types.ts';

export interface Setting {
  readonly story: Story;
  readonly scene: Scene;
}

/** A few words and the picture that goes with them: an icon, or a thing on the stage. */
export interface Phrase {
  readonly text: string;
  readonly icon?: IconName;
  readonly colour?: string;
  readonly thingId?: Id;
}

export const JOINT_WORDS: Record<PoseHandle | BendingJoint, Words> = {
  hip: () => msg('Hips'),
  head: () => msg('Head'),
  left_hand: () => msg('Left hand'),
  right_hand: () => msg('Right hand'),
  left_foot: () => msg('Left foot'),
  right_foot: () => msg('Right foot'),
  left_elbow: () => msg('Left elbow'),
  right_elbow: () => msg('Right elbow'),
  left_knee: () => msg('Left knee'),
  right_knee: () => msg('Right knee'),
};

export function nameOf(scene: Scene, id: Id | undefined): string {
  const [figure, prop, piece] = [figureIn(scene, id), propIn(scene, id), terrainIn(scene, id)];
  const crewName = crewNameOf(id);
  if (crewName) return CREW[crewName].label();
  if (prop) return propName(prop);
  if (piece) return (isWater(piece) ? MATERIALS.water : TERRAIN_SHAPES[piece.shape]).label();
  if (scene.ropes?.some((rope) => rope.id === id)) return msg('Rope');
  const joint = jointIn(scene, id);
  if (joint) return JOINT_NAMES[sortOf(joint)]();
  return figure && figure.name !== '' ? figure.name : msg('Someone');
}

export const sceneName = (index: number): string => msg(str`Scene ${index + 1}`);

function flagPhrase(scene: Scene, sourceId: Id | undefined, place: Point): Phrase | undefined {
  const moves = figureIn(scene, sourceId)?.queue.filter(isMove) ?? [];
  const index = moves.findIndex(({ target }) => samePoint(target, place));
  return index < 0 ? undefined : { text: msg(str`Flag ${index + 1}`), icon: 'ph:flag-pennant' };
}

function valuePhrase(
  { story, scene }: Setting,
  field: Field | undefined,
  value: unknown,
  sourceId?: Id,
): Phrase | undefined {
  if (!field || value === undefined || value === '') return undefined;
  if (field.kind === 'choice' || field.kind === 'action_type') {
    const choice =
      field.kind === 'choice' ? field.choices[value as string] : ACTIONS[value as ActionType];
    return choice && { ...choice, text: choice.label() };
  }
  if (field.kind === 'thing') return { text: nameOf(scene, value as Id), thingId: value as Id };
  if (field.kind === 'waypoint') return flagPhrase(scene, sourceId, value as Point);
  if (field.kind === 'seconds') return { text: secondsText(value as number) };
  if (field.kind === 'count') return { text: numberText(value as number) };
  if (field.kind === 'text') return { text: value as string };
  const index = field.kind === 'scene' ? story.scenes.findIndex(({ key }) => key === value) : -1;
  return index < 0 ? undefined : { text: sceneName(index) };
}

/** A card's words. A line that is only a voice is named as that. */
export const wordsOf = (line: { readonly text: string }): string =>
  line.text === WORDLESS_LINE && 'recording' in line ? msg('Your voice') : line.text;

/** Such as "Move To · Run". */
export function actionPhrase(setting: Setting, action: Action): Phrase {
  const { label, icon, colour, fields, summary = '' } = ACTIONS[action.type];
  const shown = 'text' in action ? wordsOf(action) : (action as Record<string, unknown>)[summary];
  const value = valuePhrase(setting, fields[summary], shown);
  return {
    text: value ? `${label()} · ${value.text}` : label(),
    icon: 'recording' in action ? 'ph:microphone' : (value?.icon ?? icon),
    colour: value?.colour ?? colour,
  };
}

// Private-use characters hold the places of the pictures while the sentence is translated.
const [WHO, WHAT] = ['\uE000', '\uE001'];

/** A trigger's sentence, as plain words with pictured phrases in between. */
export function triggerSentence(setting: Setting, trigger: Trigger): (string | Phrase)[] {
  const entry = TRIGGERS[trigger.type];
  const params: Record<string, unknown> = trigger.params;
  const [name = '', field] = Object.entries(entry.fields)[0] ?? [];
  const what = valuePhrase(setting, field, params[name], trigger.source_id);
  const who = { text: nameOf(setting.scene, trigger.source_id), thingId: trigger.source_id };
  return entry
    .sentence({ who: WHO, what: what && WHAT, repeat: params.repeat === true })
    .split(/([\uE000\uE001])/)
    .map((part) => (part === WHO ? who : part === WHAT && what ? what : part))
    .filter((part) => part !== '');
}

export function ruleText(setting: Setting, { trigger, actions }: Rule): string {
  const when = triggerSentence(setting, trigger)
    .map((part) => (typeof part === 'string' ? part : part.text))
    .join('');
  const then = actions.map((action) => actionPhrase(setting, toQueueForm(action)).text).join(', ');
  return msg(str`${when}, then ${then}`);
}
