import * as v from 'valibot';
import { HEARTS } from '../../game/parts.ts';
import { LIMITS } from '../../limits.ts';
import { RIG_COMMANDS, type Input, type Take } from '../../takes.ts';
import { id, isData, kind, list, namesOf, number, oneOf, shape } from './parts.ts';
import { point, toggle, type Schema } from './parts.ts';

const whole = (least: number, most: number, what: string) =>
  v.pipe(
    number(least, most, what),
    v.check((count) => Number.isInteger(count), 'a whole number'),
  );

const finger = whole(0, LIMITS.fingers - 1, 'a finger');

const FIELDS = {
  tap: { id },
  grab: { id, finger, at: point },
  drag: { finger, at: point },
  release: { finger },
  pad: {
    move: v.optional(whole(-1, 1, 'a direction'), 0),
    jump: v.optional(toggle, false),
    bonk: v.optional(toggle, false),
  },
  trade: { accept: toggle },
  hearts: { id, amount: whole(-HEARTS.most, HEARTS.most, 'a number of hearts') },
  rig: { id, command: oneOf(RIG_COMMANDS) },
} satisfies Record<Input['type'], v.ObjectEntries>;

const common = { tick: whole(0, LIMITS.takeTicks, 'a tick'), type: kind(namesOf(FIELDS), 'input') };
const anyInput = shape(common, 'an input');
const inputs = new Map<unknown, Schema<unknown>>(
  namesOf(FIELDS).map((type) => [type, shape({ ...common, ...FIELDS[type] })]),
);
const input = v.lazy((data) => (isData(data) && inputs.get(data.type)) || anyInput);

export const take = list(input, LIMITS.takeInputs, 'inputs') as Schema<Take>;

export const earlierTakes = list(take, LIMITS.takesOfScene - 1, 'takes');
