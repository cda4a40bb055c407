/** Actions, triggers and rules, built from their registries. */
import * as v from 'valibot';
import { ACTION_TYPES, ACTIONS, fitsQueue } from '../../actions/registry.ts';
import type { ActionType, Card, RuleAction } from '../../actions/registry.ts';
import { speechSeconds, type Field, type Fields } from '../../fields.ts';
import { LIMITS } from '../../limits.ts';
import { fitsRow, namesNobody } from '../../script/fit.ts';
import { CREW, type CrewName } from '../../script/rows.ts';
import { TRIGGER_TYPES, TRIGGERS, type Trigger } from '../../triggers.ts';
import type { Rule } from '../../types.ts';
import { pose } from './figure.ts';
import { id, integer, isData, kind, list, namesOf, oneOf, point, seconds } from './parts.ts';
import { shape, text, toggle, type Data, type Schema } from './parts.ts';

/** Stands for an action's id until the whole scene is known and a free one can be chosen. */
export const NO_ID = 0;

const OLD_WALK = 'walk_to';

const FIELD_SCHEMAS: {
  [Kind in Field['kind']]: (field: Extract<Field, { kind: Kind }>) => v.GenericSchema;
} = {
  choice: ({ choices, initial, absent = initial }) => v.optional(oneOf(namesOf(choices)), absent),
  place: () => point,
  waypoint: () => point,
  thing: () => id,
  text: () => text,
  seconds: ({ followsText }) => (followsText ? v.optional(seconds) : seconds),
  count: () => integer,
  toggle: () => toggle,
  pose: () => pose,
  recording: () => text,
  scene: () => integer,
  action_type: () =>
    v.pipe(
      v.unknown(),
      v.transform((type) => (type === OLD_WALK ? 'move_to' : type)),
      kind(['', ...ACTION_TYPES], 'action'),
    ),
};

export const fitsField = (field: Field, value: unknown): boolean =>
  v.is(FIELD_SCHEMAS[field.kind](field as never), value);

function values(fields: Fields, beside: v.ObjectEntries = {}): Schema<Data> {
  const entries = { ...beside };
  for (const [name, field] of Object.entries(fields)) {
    const schema = FIELD_SCHEMAS[field.kind](field as never);
    entries[name] = field.optional ? v.optional(schema) : schema;
  }
  const timed = Object.entries(fields).find(([, field]) => 'followsText' in field)?.[0];
  return v.pipe(
    shape(entries),
    v.transform((read: Data) =>
      timed && !(timed in read) ? { ...read, [timed]: speechSeconds(read.text as string) } : read,
    ),
  );
}

/** Chooses the schema by `type`. */
function byType<Type extends string>(
  types: readonly Type[],
  what: string,
  schemaOf: (type: Type) => v.GenericSchema,
): v.GenericSchema {
  const schemas = new Map<unknown, v.GenericSchema>(types.map((type) => [type, schemaOf(type)]));
  const refusal = shape({ type: kind(types, what) });
  return v.lazy((input) => (isData(input) && schemas.get(input.type)) || refusal);
}

function withoutSpeed(old: Data): Data {
  const kept = Object.entries(old).filter(([name]) => name !== 'speed');
  return Object.fromEntries(kept);
}

/** `walk_to` is what `move_to` was called when it had a speed and no style. */
function action<Form>(schema: v.GenericSchema, renew: (old: Data) => Data): Schema<Form> {
  return v.pipe(
    v.unknown(),
    v.transform((input) =>
      isData(input) && input.type === OLD_WALK ? { ...renew(input), type: 'move_to' } : input,
    ),
    schema,
    v.transform((read) => ({ id: NO_ID, ...(read as Data) }) as Form),
  );
}

const walking = (old: Data): Data => ({ ...withoutSpeed(old), style: 'walk' });
const head = { id: v.optional(id), type: v.string() };
const cardHead = { ...head, after_id: v.optional(id), with_id: v.optional(id) };

const queueOf = (fits: (type: ActionType) => boolean, who: string) =>
  list(
    action<Card>(
      byType(ACTION_TYPES, 'action', (type) => {
        const refusal = { type: v.never(`an action that ${who} can do`) };
        return fits(type) ? values(ACTIONS[type].fields, cardHead) : shape(refusal);
      }),
      walking,
    ),
    LIMITS.actions,
    'actions',
  );

const ruleAction = action<RuleAction>(
  byType(ACTION_TYPES, 'action', (type) => {
    const { fields, queueOnly } = ACTIONS[type];
    return shape({
      ...head,
      ...(queueOnly && { type: v.never('an action that a rule can use') }),
      target_id: namesNobody(type) ? v.optional(id) : id,
      params: v.optional(values(fields), {}),
    });
  }),
  (old) => ({
    ...withoutSpeed(old),
    params: isData(old.params) ? walking(old.params) : old.params,
  }),
);

const trigger = byType(TRIGGER_TYPES, 'trigger', (type) =>
  shape({
    type: v.string(),
    source_id: TRIGGERS[type].source === 'none' ? v.optional(id) : id,
    params: v.optional(values(TRIGGERS[type].fields), {}),
  }),
) as Schema<Trigger>;

export const queue = queueOf(fitsQueue, 'a stickman');

export const crewQueue = (name: CrewName) =>
  queueOf((type) => fitsRow(type, CREW[name].id), `the ${name}`);

export const ruleActions = list(ruleAction, LIMITS.actions, 'actions');

export const rule: Schema<Rule> = shape({
  id,
  trigger,
  actions: v.optional(ruleActions, []),
  enabled: v.optional(toggle),
  in_order: v.optional(toggle),
});
