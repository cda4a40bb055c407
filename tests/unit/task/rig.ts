import { newScene } from '../../../src/scene/new-scene.ts';
import { copyOf, starterOf } from '../../../src/scene/task/copies.ts';
import * as guard from '../../../src/scene/task/guard.ts';
import { GROUND, TestEditor } from '../../support/test-editor.ts';

export const BALL = { id: 10, kind: 'ball', position: { x: 1000, y: GROUND - 32 } };
export const CRATE = { id: 11, kind: 'crate', position: { x: 1300, y: GROUND - 48 } };

export const locked = (thing) => ({ ...thing, locked: true });

/** The teacher's own: the new scene with these changes. */
export function starter(task = {}, ...scenes) {
  const story = {
    name: 'Ramps',
    scenes: (scenes.length > 0 ? scenes : [{}]).map((each, at) => ({
      ...newScene(at + 1),
      ...each,
    })),
    recordings: {},
  };
  const begun = starterOf(story, 'ramps');
  return { ...begun, task: { ...begun.task, ...task } };
}

export function editorOf(story) {
  const editor = new TestEditor();
  editor.document.guard = guard;
  editor.open(story);
  return editor;
}

export const childAt = (task, ...scenes) => editorOf(copyOf(starter(task, ...scenes)));

export const refusals = (editor) => editor.told.map(({ why }) => why());
