/** Finds the spoken lines in what a microphone heard. Places and lengths are counted in windows. */
import { LONGEST_SECONDS, MARGIN_SECONDS, SILENCE, WINDOW_SECONDS } from './tidy.ts';

/** How loud each window was at the microphone, and at the app's own loudspeaker. */
export interface Levels {
  readonly heard: readonly number[];
  readonly played: readonly number[];
}

/** `until` is the first window after it. */
export interface Stretch {
  readonly from: number;
  readonly until: number;
}

export interface FoundLine extends Stretch {
  /** The level of its loudest vowel. */
  readonly loud: number;
  /** The pause after it is long enough that nothing more can join it. */
  readonly isOver: boolean;
}

const windowsIn = (seconds: number) => Math.round(seconds / WINDOW_SECONDS);

/** A vowel holds its level for this long, within this share. A knock or a footstep dies away sooner. */
const VOWEL = { length: windowsIn(0.1), share: 0.3 };
/** The room's level is the one that this share of the windows stays under. */
const ROOM_SHARE = 0.15;
/** So many times the room's level is a voice, and so many is still the soft edge of its word. */
const OVER_ROOM = { voice: 2.8, edge: 1.7 };
/** Under this share of the loudest vowel so far, a voice is someone else's, further off. */
const FAR_OFF = 0.06;
const LONGEST_EDGE = windowsIn(0.3);
/** The loudspeaker reaches the microphone no later than this, and may be measured a little late itself. */
const ECHO = { latest: windowsIn(0.36), earliest: windowsIn(0.06) };
/** Quieter sounds of the app's say too little of how well the microphone hears it. */
const LOUD_PLAYING = 0.04;
const OVER_ECHO = 2.2;
/** A pause ends a line. After a lone word it must be longer, since a slow talker is not done. */
const PAUSE = { afterPhrase: windowsIn(0.6), afterWord: windowsIn(1.1) };
const LONGEST_WORD = windowsIn(0.7);
const BETWEEN_WORDS = windowsIn(0.25);
const MARGIN = windowsIn(MARGIN_SECONDS);
/** A long speech is cut at any breath once it is this long, and at the last wherever it has got to. */
const LONG = { atBreath: windowsIn(LONGEST_SECONDS * 0.6), atLast: windowsIn(LONGEST_SECONDS - 1) };

const under = (values: readonly number[], share: number): number =>
  Float32Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;

function mostIn(values: readonly number[], from: number, until: number): number {
  let most = 0;
  for (let at = Math.max(0, from); at < until; at++) most = Math.max(most, values[at] ?? 0);
  return most;
}

/** The level that is held from each window on for the length of a vowel, or 0. */
const heldIn = (levels: readonly number[]): number[] =>
  levels.map((first, from) => {
    let least = first;
    for (let at = from; at < from + VOWEL.length; at++) least = Math.min(least, levels[at] ?? 0);
    return least >= VOWEL.share * mostIn(levels, from, from + VOWEL.length) ? least : 0;
  });

/** The most that the app's own sound may come to at the microphone, in each window. */
function echoesIn({ heard, played }: Levels): number[] {
  const held = heldIn(played).map((level, at) => level && mostIn(played, at, at + VOWEL.length));
  const leaks = held.flatMap((level, at) =>
    level > LOUD_PLAYING
      ? mostIn(heard, at, at + ECHO.latest) / mostIn(played, at - ECHO.latest, at + ECHO.latest)
      : [],
  );
  // Not the middle one, since the child talks over some of it.
  const leak = under(leaks, 0.3) * OVER_ECHO;
  return heard.map(
    (_, at) => leak * mostIn(held, at - ECHO.latest - VOWEL.length, at + ECHO.earliest),
  );
}

/** The level that a voice must pass in a room such as this. */
export const leastVoiceIn = (heard: readonly number[]): number =>
  Math.max(SILENCE, under(heard, ROOM_SHARE) * OVER_ROOM.voice);

/** Each vowel that is no echo, with the consonants around it. */
function soundsIn(levels: Levels, since: number): Omit<FoundLine, 'isOver'>[] {
  const { heard } = levels;
  const echoes = echoesIn(levels);
  const vowels = heldIn(heard).map((level, at) =>
    level > mostIn(echoes, at, at + VOWEL.length) ? level : 0,
  );
  const inRoom = leastVoiceIn(heard);
  const least = Math.max(inRoom, mostIn(vowels, 0, vowels.length) * FAR_OFF);
  const isEdge = (at: number) =>
    at >= since &&
    (heard[at] ?? 0) > Math.max(echoes[at] ?? 0, (inRoom * OVER_ROOM.edge) / OVER_ROOM.voice);

  return vowels.flatMap((level, at) => {
    if (at < since || level <= least) return [];
    let [from, until] = [at, at + VOWEL.length];
    const loud = mostIn(heard, from, until);
    while (at - from < LONGEST_EDGE && isEdge(from - 1)) from--;
    while (until - at < VOWEL.length + LONGEST_EDGE && isEdge(until)) until++;
    return { from, until, loud };
  });
}

/** The lines that were said from the window `since` on, each with a breath of quiet at its ends. */
export function linesHeard(levels: Levels, since: number): FoundLine[] {
  const lines: { from: number; until: number; loud: number; phraseFrom: number }[] = [];
  const endingPause = ({ from, until, phraseFrom }: (typeof lines)[number]) => {
    if (until - from > LONG.atBreath) return 1;
    return until - phraseFrom > LONGEST_WORD ? PAUSE.afterPhrase : PAUSE.afterWord;
  };
  for (const sound of soundsIn(levels, since)) {
    const line = lines.at(-1);
    const gap = line ? sound.from - line.until : Infinity;
    if (!line || gap >= endingPause(line) || line.until - line.from > LONG.atLast) {
      const from = Math.max(sound.from, line?.until ?? 0);
      lines.push({ ...sound, from, phraseFrom: from });
      continue;
    }
    if (gap > BETWEEN_WORDS) line.phraseFrom = sound.from;
    line.until = Math.max(line.until, sound.until);
    line.loud = Math.max(line.loud, sound.loud);
  }
  const now = levels.heard.length;
  const midway = (before?: Stretch, after?: Stretch) =>
    before && after && Math.round((before.until + after.from) / 2);
  return lines.map((line, index) => ({
    from: Math.max(line.from - MARGIN, midway(lines[index - 1], line) ?? since),
    until: Math.min(line.until + MARGIN, midway(line, lines[index + 1]) ?? now),
    loud: line.loud,
    // The next word is known only once its vowel has been heard.
    isOver:
      index < lines.length - 1 ||
      now - line.until > endingPause(line) + LONGEST_EDGE + VOWEL.length,
  }));
}
