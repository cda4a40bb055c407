/** What a child has made of a starter. It describes, and ranks nothing. */
import { msg, type Words } from '../../i18n/words.ts';
import type { IconName } from '../../theme/icon-name.ts';
import { MACHINE_ACTIONS } from '../actions/machines.ts';
import { toQueueForm, type Action } from '../actions/registry.ts';
import { usesOf } from '../picture-uses.ts';
import { PROPS } from '../props.ts';
import { scriptOf, type Entry } from '../script/script.ts';
import { keyOf } from '../takes.ts';
import type { Scene, Story } from '../types.ts';

/** Each `mark` stands for one thing of its kind, and is the same while the child only moves it. */
interface Kind {
  readonly icon: IconName;
  readonly label: Words;
  marks(scene: Scene): readonly unknown[];
}

const entries = (scene: Scene): Entry[] => [...scriptOf(scene).values()];
const played = (scene: Scene): Entry[] => entries(scene).filter(({ isPlayed }) => isPlayed);

const rulesOn = ({ rules }: Scene) =>
  rules.filter(({ enabled = true, actions }) => enabled && actions.length > 0);

const actionsOn = (scene: Scene): Action[] => [
  ...played(scene).map(({ card }) => card),
  ...rulesOn(scene).flatMap(({ actions }) => actions.map(toQueueForm)),
];

const ofType = (scene: Scene, isWanted: (type: string) => boolean) =>
  actionsOn(scene).flatMap(({ id, type }) => (isWanted(type) ? [[id, type]] : []));

const joins = ({ joints = [], ropes = [] }: Scene) => [
  ...joints.map(({ id, kind }) => [id, kind]),
  ...ropes.map(({ id }) => [id, 'rope']),
];

export const ADDITIONS = {
  scenes: { icon: 'ph:film-slate', label: () => msg('Scenes'), marks: () => [0] },
  figures: {
    icon: 'ph:person-simple',
    label: () => msg('Figures'),
    marks: ({ stickmen }) => stickmen.map(({ id }) => id),
  },
  things: {
    icon: 'ph:cube',
    label: () => msg('Things'),
    marks: ({ props }) => props.map(({ id, kind }) => [id, kind]),
  },
  ground: {
    icon: 'ph:mountains',
    label: () => msg('Ground'),
    marks: ({ terrain }) => [...new Set(terrain.map(({ id, landform }) => landform ?? id))],
  },
  joins: { icon: 'ph:link', label: () => msg('Joints and ropes'), marks: joins },
  cards: {
    icon: 'ph:cards',
    label: () => msg('Cards'),
    marks: (scene) => entries(scene).map(({ card }) => [card.id, card.type]),
  },
  rules: {
    icon: 'ph:lightning',
    label: () => msg('Rules'),
    marks: ({ rules }) => rules.map(({ id, trigger }) => [id, trigger.type]),
  },
  voices: {
    icon: 'ph:microphone',
    label: () => msg('Voices'),
    marks: (scene) =>
      actionsOn(scene).flatMap((each) => ('recording' in each && each.recording) || []),
  },
  pictures: {
    icon: 'ph:paint-brush',
    label: () => msg('Pictures'),
    marks: (scene) => [...new Set(usesOf({ scenes: [scene] }).map(({ key }) => key))],
  },
} as const satisfies Record<string, Kind>;

export const IDEAS = {
  order: {
    icon: 'ph:list-numbers',
    label: () => msg('Order'),
    // By the later card alone, so that taking one out of the starter's row makes no new order.
    marks: (scene) =>
      played(scene).flatMap(({ card, link }) =>
        link?.how === 'after' ? [[card.id, card.type]] : [],
      ),
  },
  turns: {
    icon: 'ph:chats-circle',
    label: () => msg('Turns'),
    marks: (scene) =>
      played(scene).flatMap(({ card, row, link }) =>
        link?.how === 'after' && scriptOf(scene).get(link.leadId)?.row.id !== row.id
          ? [[card.id, card.type]]
          : [],
      ),
  },
  repeat: {
    icon: 'ph:repeat',
    label: () => msg('Repeat'),
    marks: (scene) => ofType(scene, (type) => type === 'repeat'),
  },
  rules: {
    icon: 'ph:lightning',
    label: () => msg('Rules'),
    marks: (scene) =>
      rulesOn(scene).flatMap(({ trigger, actions }) =>
        actions.map(({ id, type }) => [trigger.type, id, type]),
      ),
  },
  messages: {
    icon: 'ph:envelope-simple',
    label: () => msg('Messages'),
    marks: (scene) => [
      ...ofType(scene, (type) => type === 'send_message' || type === 'wait_for_message'),
      ...rulesOn(scene).flatMap(({ id, trigger }) => (trigger.type === 'message' ? id : [])),
    ],
  },
  machines: {
    icon: 'ph:gear',
    label: () => msg('Machines'),
    marks: (scene) => [
      ...(scene.joints ?? []).map(({ id, kind }) => [id, kind]),
      ...scene.props.flatMap(({ id, kind }) =>
        PROPS[kind].machine && !PROPS[kind].instrument ? [[id, kind]] : [],
      ),
      ...ofType(scene, (type) => Object.hasOwn(MACHINE_ACTIONS, type)),
    ],
  },
} as const satisfies Record<string, Kind>;

export type Addition = keyof typeof ADDITIONS;
export type Idea = keyof typeof IDEAS;
export const ADDITION_NAMES = Object.keys(ADDITIONS) as readonly Addition[];
export const IDEA_NAMES = Object.keys(IDEAS) as readonly Idea[];

export interface Description {
  readonly added: Readonly<Record<Addition, number>>;
  /** Those that the child used. One that only came with the starter is not among them. */
  readonly ideas: readonly Idea[];
}

const marksIn = (kind: Kind, { scenes }: Story): string[] =>
  scenes.flatMap((scene) => kind.marks(scene).map((mark) => JSON.stringify([keyOf(scene), mark])));

/** With no starter, the whole story is the child's. */
export function describe(story: Story, starter?: Story): Description {
  const countOf = (kind: Kind) => {
    const given = new Set(starter && marksIn(kind, starter));
    return marksIn(kind, story).filter((mark) => !given.has(mark)).length;
  };
  const counts = ADDITION_NAMES.map((name) => [name, countOf(ADDITIONS[name])]);
  return {
    added: Object.fromEntries(counts) as Description['added'],
    ideas: IDEA_NAMES.filter((name) => countOf(IDEAS[name]) > 0),
  };
}
