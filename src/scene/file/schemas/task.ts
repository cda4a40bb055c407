import * as v from 'valibot';
import { ACTION_TYPES } from '../../actions/registry.ts';
import { MOST_CHECKS, type Task } from '../../task/task.ts';
import { id, integer, kind, list, shape, text, toggle, type Schema } from './parts.ts';

const MOST_NAMES = 1_000;
const names = v.optional(list(text, MOST_NAMES, 'names'));

const check = shape({
  kind: text,
  count: v.optional(id),
  had: v.optional(v.record(v.string(), integer, 'a number for each sort')),
  action: v.optional(kind(ACTION_TYPES, 'action')),
  scene_key: v.optional(integer),
  id: v.optional(id),
  other_id: v.optional(id),
});

export const task: Schema<Task> = shape({
  key: text,
  name: v.optional(text, ''),
  words: v.optional(text),
  recording: v.optional(text),
  checklist: v.optional(list(check, MOST_CHECKS, 'checks')),
  toolbox: v.optional(shape({ tools: names, props: names, actions: names })),
  starter: v.optional(toggle),
  changed_at: v.optional(integer),
  given: v.optional(text),
  seen: names,
});
