import type { TuneName } from '../../scene/sounds.ts';
import { vary, type Note } from '../synth/sound.ts';
import { DRUMS, INSTRUMENTS, pitchOf } from './instruments.ts';
import { SCORES, type Tune } from './tunes.ts';

/** Music stays behind the voices. */
const LOUDNESS = 0.55;

export const stepsOf = (line: string): string[] => line.trim().split(/[\s|]+/);

/** What sounds at each step of a line. `play` is told the step and for how many steps it is held. */
function perform(line: string, play: (step: string, held: number) => readonly Note[]) {
  return stepsOf(line).map((step, index, steps) => {
    if (step === '.' || step === '-') return [];
    let held = 1;
    while (steps[index + held] === '-') held++;
    return play(step, held);
  });
}

function pitchInChord(chord: string, place: number): number {
  const semitones = [0, chord.endsWith('m') ? 3 : 4, 7][place % 3] ?? 0;
  return pitchOf(chord.replace('m', ''), semitones + 12 * Math.floor(place / 3));
}

function arrange({ stepsPerMinute, melody, chords, backing, drums }: Tune): Note[][] {
  const stepSeconds = 60 / stepsPerMinute;
  const lead = perform(melody[1], (name, held) =>
    INSTRUMENTS[melody[0]](pitchOf(name), held * stepSeconds),
  );
  const backingLines = backing.map(([instrument, bar, gain]) =>
    stepsOf(chords).flatMap((chord) =>
      perform(bar, (digits, held) =>
        Array.from(digits, (digit) => pitchInChord(chord, Number(digit) - 1)).flatMap((hz) =>
          vary(INSTRUMENTS[instrument](hz, held * stepSeconds), { gain }),
        ),
      ),
    ),
  );
  const drumLines = Object.entries(drums).map(([drum, bar]) =>
    perform(bar, () => DRUMS[drum as keyof typeof DRUMS]),
  );
  const lines = [lead, ...backingLines, ...drumLines];
  return lead.map((_, step) => lines.flatMap((line) => line[step % line.length] ?? []));
}

const arranged = new Map<TuneName, Note[][]>();

/** The notes of the endless tune that begin from one time until just before another. */
export function musicBetween(name: TuneName, from: number, until: number): Note[] {
  const steps = arranged.get(name) ?? arrange(SCORES[name]);
  arranged.set(name, steps);
  const perSecond = SCORES[name].stepsPerMinute / 60;
  const notes: Note[] = [];
  for (let step = Math.ceil(from * perSecond); step < until * perSecond; step++) {
    const delay = step / perSecond;
    notes.push(...vary(steps[step % steps.length] ?? [], { gain: LOUDNESS, delay }));
  }
  return notes;
}
