/** What is offered to a child. Just the basics and a task both say so in this one shape. */
import { ACTION_TYPES, ACTIONS, type ActionType } from '../actions/registry.ts';
import type { Task } from './task.ts';

export const TOOL_NAMES = [
  'figures',
  'land',
  'things',
  'joints',
  'draw',
  'sky',
  'scenes',
  'act_out',
  'rules',
] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

/** A list that is absent allows everything. A name that this version lacks is kept. */
export interface Toolbox {
  readonly tools?: readonly string[];
  readonly props?: readonly string[];
  readonly actions?: readonly string[];
}

export const BASICS = {
  tools: ['figures', 'land', 'things', 'draw', 'sky', 'act_out'],
  props: ['ball', 'crate', 'plank', 'trampoline', 'balloon'],
  // Gesture is there for Dance.
  actions: ACTION_TYPES.filter(
    (type) => ACTIONS[type].group === 'basic' || type === 'jump' || type === 'gesture',
  ),
} satisfies Toolbox;

export const allows = ({ tools }: Toolbox, tool: ToolName): boolean =>
  tools?.includes(tool) ?? true;

export const allowsAction = ({ actions }: Toolbox, type: ActionType): boolean =>
  actions?.includes(type) ?? true;

/** What a kind of check cannot be ticked without, where that is not the tool of its own name. */
const NEEDS: Readonly<Record<string, string>> = {
  speakers: 'speak',
  voice: 'speak',
  drawing: 'draw',
};

/** The names of the tools and the actions that the checklist asks for. */
export const neededBy = ({ checklist = [] }: Task): string[] =>
  checklist.map(({ kind, action }) => action ?? NEEDS[kind] ?? kind);

/** The task that binds whoever has the story open. The teacher's own starter binds nobody. */
export const bindingTask = (task: Task | undefined): Task | undefined =>
  task?.starter ? undefined : task;

/** A task's own choice goes before the tablet's, and neither takes away what its checklist needs. */
export function toolboxOf(task: Task | undefined, basicsOnly = false): Toolbox {
  const { tools, props, actions }: Toolbox = task?.toolbox ?? (basicsOnly ? BASICS : {});
  const needed = task ? neededBy(task) : [];
  const widened = (list: readonly string[] | undefined, known: readonly string[]) => {
    const more = known.filter((name) => needed.includes(name) && !list?.includes(name));
    return list && more.length > 0 ? [...list, ...more] : list;
  };
  return { tools: widened(tools, TOOL_NAMES), props, actions: widened(actions, ACTION_TYPES) };
}
