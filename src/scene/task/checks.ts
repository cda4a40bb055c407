/** The kinds of check: what each says, and how it is counted. */
import { numberText } from '../../i18n/format.ts';
import { msg, str } from '../../i18n/words.ts';
import type { IconName } from '../../theme/icon-name.ts';
import { ACTIONS, toQueueForm, type Action } from '../actions/registry.ts';
import { actionsIn } from '../lookup.ts';
import { usesOf } from '../picture-uses.ts';
import { rowsOf } from '../script/rows.ts';
import { nameOf } from '../summary.ts';
import type { Scene, Story } from '../types.ts';
import type { Check } from './task.ts';

interface CheckEntry {
  readonly icon: IconName;
  /** `count` is written for the language. */
  words(count: string, check: Check, story: Story): string;
  /** How many the story has. A kind with neither this nor `sorts` comes true in Play. */
  count?(story: Story): number;
  /** For a kind that asks for more than the starter came with: the sort of each one that the story has. */
  sorts?(story: Story, check: Check): string[];
  /** The most that a teacher can ask for, if it is more than one. */
  readonly most?: number;
}

const inScenes =
  (sorts: (scene: Scene, check: Check) => string[]) =>
  ({ scenes }: Story, check: Check): string[] =>
    scenes.flatMap((scene) => sorts(scene, check));

const rulesOn = ({ rules }: Scene) =>
  rules.filter(({ enabled = true, actions }) => enabled && actions.length > 0);

const isSpeech = ({ type }: Action) => type === 'speak';

/** A figure that comes back in a later scene is one speaker, and two Pips in one scene are two. */
export function speakers({ scenes }: Story): number {
  const found = new Set<string>();
  for (const scene of scenes) {
    const inRules = rulesOn(scene).flatMap(({ actions }) =>
      actions.filter((each) => isSpeech(toQueueForm(each))).map((each) => each.target_id),
    );
    const namesakes = new Map<string, number>();
    for (const { id, name, queue } of scene.stickmen) {
      if (!queue.some(isSpeech) && !inRules.includes(id)) continue;
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      found.add(`${namesakes.get(name)} ${name}`);
    }
  }
  return found.size;
}

export const sceneOfCheck = ({ scenes }: Story, { scene_key }: Check): Scene | undefined =>
  scenes.find(({ key }) => key === scene_key);

const ENTRIES = {
  speakers: {
    icon: 'ph:chats-circle',
    words: (count) => msg(str`Figures who speak: ${count}`),
    count: speakers,
    most: 6,
  },
  figures: {
    icon: 'ph:person-simple',
    words: (count) => msg(str`New figures: ${count}`),
    sorts: inScenes(({ stickmen }) => stickmen.map(({ species = 'person' }) => species)),
    most: 6,
  },
  things: {
    icon: 'ph:cube',
    words: (count) => msg(str`New things: ${count}`),
    sorts: inScenes(({ props }) => props.map(({ kind }) => kind)),
    most: 10,
  },
  cards: {
    icon: 'ph:cards',
    words: (count) => msg(str`New cards: ${count}`),
    sorts: inScenes((scene) => rowsOf(scene).flatMap(({ queue }) => queue.map(({ type }) => type))),
    most: 20,
  },
  rules: {
    icon: 'ph:lightning',
    words: (count) => msg(str`New rules: ${count}`),
    sorts: inScenes((scene) => rulesOn(scene).map(({ trigger }) => trigger.type)),
    most: 6,
  },
  scenes: {
    icon: 'ph:film-slate',
    words: (count) => msg(str`Scenes: ${count}`),
    count: ({ scenes }) => scenes.length,
    most: 10,
  },
  voice: {
    icon: 'ph:microphone',
    words: () => msg('Record your voice'),
    sorts: inScenes((scene) =>
      actionsIn(scene).flatMap((each) => ('recording' in each && each.recording) || []),
    ),
  },
  drawing: {
    icon: 'ph:paint-brush',
    words: () => msg('Draw something'),
    sorts: (story) => [
      ...usesOf(story).map(({ key }) => key),
      ...story.scenes.flatMap(({ props }) =>
        props.flatMap(({ kind }) => (kind === 'drawn' ? kind : [])),
      ),
    ],
  },
  joints: {
    icon: 'ph:gear',
    words: () => msg('Join two things'),
    sorts: inScenes(({ joints = [], ropes = [] }) => [
      ...joints.map(({ kind }) => kind),
      ...ropes.map(() => 'rope'),
    ]),
  },
  action: {
    icon: 'ph:cards',
    words: (_, { action = 'speak' }) => msg(str`Use the card “${ACTIONS[action].label()}”`),
    sorts: inScenes((scene, { action }) =>
      actionsIn(scene).flatMap(({ type }) => (type === action ? type : [])),
    ),
  },
  reaches: {
    icon: 'ph:target',
    words(_, check, story) {
      const scene = sceneOfCheck(story, check);
      const [who, what] = [check.id, check.other_id].map((id) =>
        scene ? nameOf(scene, id) : msg('Someone'),
      );
      return check.other_id === undefined
        ? msg(str`Something bumps ${who}`)
        : msg(str`${who} gets to ${what}`);
    },
  },
  wins: { icon: 'ph:trophy', words: () => msg('Win the game') },
} satisfies Record<string, CheckEntry>;

export type CheckKind = keyof typeof ENTRIES;
export const CHECKS: Readonly<Record<CheckKind, CheckEntry>> = ENTRIES;

export const entryOf = ({ kind }: Check): CheckEntry | undefined =>
  Object.hasOwn(CHECKS, kind) ? CHECKS[kind as CheckKind] : undefined;

/** The same for the same question, whatever its count or its place in the list. */
export const checkKey = ({ kind, action, scene_key, id, other_id }: Check): string =>
  [kind, action, scene_key, id, other_id].filter((part) => part !== undefined).join(' ');

export const checkWords = (check: Check, story: Story): string =>
  entryOf(check)?.words(numberText(check.count ?? 1), check, story) ?? '';

export function tallyOf(sorts: readonly string[]): Map<string, number> {
  const tally = new Map<string, number>();
  for (const sort of sorts) tally.set(sort, (tally.get(sort) ?? 0) + 1);
  return tally;
}

/** Nothing for a kind that comes true in Play. Sort by sort, so that erasing a tree does not cancel a new plank. */
export function countOf(check: Check, story: Story): number | undefined {
  const entry = entryOf(check);
  if (!entry?.sorts) return entry?.count?.(story);
  const had = new Map(Object.entries(check.had ?? {}));
  return [...tallyOf(entry.sorts(story, check))].reduce(
    (sum, [sort, count]) => sum + Math.max(0, count - (had.get(sort) ?? 0)),
    0,
  );
}
