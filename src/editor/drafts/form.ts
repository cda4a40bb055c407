/** The values of an action's or a trigger's fields while a child is still filling them in. */
import { speechSeconds, type Field, type Fields } from '../../scene/fields.ts';

export type DraftValues = Readonly<Record<string, unknown>>;

export interface Form {
  readonly values: DraftValues;
  readonly timedByChild: boolean;
  /** The words that its voice was recorded for. */
  readonly voicedWords: string;
}

export interface Voice {
  readonly key: string;
  readonly seconds: number;
}

const textOf = ({ text }: DraftValues) => (typeof text === 'string' ? text : '');
const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const without = (values: DraftValues, name: string): DraftValues =>
  Object.fromEntries(Object.entries(values).filter(([key]) => key !== name));

export function newForm(fields: Fields, values: DraftValues): Form {
  const initial = Object.entries(fields).flatMap(([name, field]): [string, unknown][] =>
    'initial' in field && !field.acted ? [[name, field.initial]] : [],
  );
  const text = textOf(values);
  return {
    values: { ...Object.fromEntries(initial), ...values },
    timedByChild:
      'duration' in values && !('recording' in values) && values.duration !== speechSeconds(text),
    voicedWords: text,
  };
}

/** An optional value that is undefined or false is left out, as it would be in the file. */
export function withValue(form: Form, name: string, value: unknown): Form {
  const isAbsent = value === undefined || value === false;
  return {
    ...form,
    values: isAbsent ? without(form.values, name) : { ...form.values, [name]: value },
    timedByChild: form.timedByChild || name === 'duration',
  };
}

/** Gives the line this voice, or none, and the time that goes with it. */
export function withVoice(form: Form, voice?: Voice): Form {
  const values = voice
    ? { ...form.values, recording: voice.key, duration: voice.seconds }
    : without(form.values, 'recording');
  return { values, timedByChild: false, voicedWords: textOf(values) };
}

/** A voice is set aside while the line has other words. More words, or emoji, are not other words. */
export function voiceAside({ values, voicedWords }: Form): string | undefined {
  const fits = lettersOf(textOf(values)).startsWith(lettersOf(voicedWords));
  return fits ? undefined : (values.recording as string | undefined);
}

/** What the action will hold. Unless a voice or the child has timed a line, its words do. */
export function valuesOf(fields: Fields, form: Form): DraftValues {
  const values = voiceAside(form) ? without(form.values, 'recording') : form.values;
  const { duration } = fields;
  const followsText = duration?.kind === 'seconds' && duration.followsText;
  return followsText && !form.timedByChild && !('recording' in values)
    ? { ...values, duration: speechSeconds(textOf(values)) }
    : values;
}

/** The first field that needs a value and has none. */
export const missingIn = (fields: Fields, { values }: Form): [string, Field] | undefined =>
  Object.entries(fields).find(([name, field]) => !field.optional && (values[name] ?? '') === '');
