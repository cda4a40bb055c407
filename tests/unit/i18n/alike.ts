/** Finds the names of controls that a child could take for each other. */
import type { Message } from '../../../tools/i18n/extract.ts';

const DOORS = 'src/app/(.*/connect|stage/first-minute)';

/** The source files whose words a child meets together. */
const SCREENS = [
  `${DOORS}|components/(shell|edit|game/hearts|story/scenes-button|paint/draw-tiles)|src/editor/edit|src/scene/(props|terrain|joints|backdrops|game/parts|works)`,
  `${DOORS}|components/(shell|direct|play/|player/grab|act-out)|src/scene/(actions|triggers)`,
  'components/(paint|kit/paints)',
  'components/cast|src/scene/look',
  'components/alive',
  'components/share',
].map((places) => new RegExp(`^(${places})`));

/** What is always at hand, in any mode. No name here may be the start of another. */
const MAIN = new RegExp(
  `^(${DOORS}|components/(shell/top-bar|edit/(tool-rail|deeds?\\.)|direct/action-rail|story/scenes-button)|src/scene/actions/basic)`,
);

/** Each of these is one idea, which a language may have one word for. */
const SAME_IDEA = [
  ['Delete', 'Remove'],
  ['Action', 'Actions'],
  ['Things', 'Thing'],
  ['Machines', 'Machine'],
  ['Carry on', 'Go on'],
  ['Slow', 'Slow #pace'],
  ['Later', 'Later #put by'],
  ['Switch on', 'Switch off'],
  ['Walk on', 'Walk off'],
  ['Zoom in', 'Zoom out'],
  ['Follow', 'Follow all'],
  ['Stay still', 'Hold still'],
];

/** English words that tell a young reader nothing. */
const FILLERS = /\b(it|me|to|for|on|off|in|out|how|all|everything|this|the|a)\b/g;

const isName = (english: string) =>
  !/[{?.:…]/.test(english) && english.split(' #')[0].split(' ').length <= 3;

export function alikeNames(messages: Message[], catalogue?: Record<string, string>): string[] {
  const namesIn = (places: RegExp) =>
    messages
      .filter((message) => isName(message.english) && message.places.some((at) => places.test(at)))
      .map(({ english }) => english);
  const shown = (name: string) => (catalogue?.[name] ?? name.split(' #')[0]).toLowerCase();
  const gist = (name: string) =>
    (catalogue ? shown(name) : shown(name).replace(FILLERS, '')).replace(/[\s\p{P}]/gu, '');
  const pairs = (names: string[], areAlike: (a: string, b: string) => boolean) =>
    names.flatMap((a, index) =>
      names
        .slice(index + 1)
        .filter((b) => areAlike(a, b) || areAlike(b, a))
        .filter((b) => !SAME_IDEA.some((idea) => idea.includes(a) && idea.includes(b)))
        .map((b) => `${a} (${shown(a)}) and ${b} (${shown(b)})`),
    );
  const twins = SCREENS.flatMap((screen) => {
    const gists = new Map(namesIn(screen).map((name) => [name, gist(name)]));
    return pairs([...gists.keys()], (a, b) => gists.get(a) === gists.get(b));
  });
  const starts = pairs(namesIn(MAIN), (a, b) => `${shown(b)} `.startsWith(`${shown(a)} `));
  return [...new Set([...twins, ...starts])];
}
