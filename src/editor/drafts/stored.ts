/** Reads stored drafts, which may come from a backup or another release. `refit` checks their values. */
import * as v from 'valibot';
import { ACTION_TYPES } from '../../scene/actions/registry.ts';
import { ruleActions } from '../../scene/file/schemas/directions.ts';
import { pose } from '../../scene/file/schemas/figure.ts';
import { colour, id, point, seconds, text } from '../../scene/file/schemas/parts.ts';
import { LIMITS } from '../../scene/limits.ts';
import { DEEDS } from '../../scene/performance.ts';
import { CREW, CREW_NAMES } from '../../scene/script/rows.ts';
import { TRIGGER_TYPES } from '../../scene/triggers.ts';
import type { StoryDraft } from './states.ts';

const sceneKey = v.optional(v.number());

const rowId = v.union([id, v.picklist(CREW_NAMES.map((name) => CREW[name].id))]);

const form = v.object({
  values: v.record(v.string(), v.unknown()),
  timedByChild: v.boolean(),
  voicedWords: v.string(),
});

const action = v.object({
  type: v.picklist(ACTION_TYPES),
  isNew: v.boolean(),
  performerIds: v.array(rowId),
  forms: v.record(v.picklist(ACTION_TYPES), form),
  isTouched: v.boolean(),
});

/** An action that is not in the scene yet has the id 0, which a file spells by leaving it out. */
const draftActions = v.pipe(
  v.array(v.looseObject({ id: v.number() })),
  v.transform((actions): unknown =>
    actions.map(({ id, ...rest }) => (id ? { id, ...rest } : rest)),
  ),
  ruleActions,
);

/** No later than an hour in, so that making its cards always ends. */
const tick = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(60 * LIMITS.seconds));

const performance = v.object({
  inputs: v.array(
    v.variant('type', [
      v.object({ type: v.literal('lead'), id, tick, at: point }),
      v.object({ type: v.literal('let_go'), id, tick }),
      v.object({ type: v.literal('deed'), id, tick, deed: v.picklist(DEEDS) }),
    ]),
  ),
  lines: v.array(v.object({ id, tick, seconds, recording: text })),
  ticks: tick,
});

export const storedDraft = v.variant('kind', [
  v.object({ kind: v.literal('performance'), sceneKey, performance }),
  v.object({ kind: v.literal('card'), sceneKey, figureId: rowId, cardId: v.optional(id), action }),
  v.object({
    kind: v.literal('rule'),
    sceneKey,
    ruleId: v.optional(id),
    when: v.optional(v.object({ type: v.picklist(TRIGGER_TYPES), sourceId: v.optional(id), form })),
    actions: draftActions,
    editing: v.optional(v.object({ index: v.number(), action })),
  }),
  v.object({ kind: v.literal('pose'), sceneKey, figureId: id, pose: v.optional(pose) }),
  v.object({ kind: v.literal('corners'), sceneKey, corners: v.array(point), colour }),
  v.object({
    kind: v.literal('text'),
    sceneKey,
    thingId: v.optional(id),
    namesProp: v.optional(v.boolean()),
    text,
  }),
]) as v.GenericSchema<unknown, StoryDraft>;
