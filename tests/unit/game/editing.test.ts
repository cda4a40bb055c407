import { expect, it } from 'vitest';
import { typesOffered } from '../../../src/editor/direct/action-draft.ts';
import { givePart } from '../../../src/scene/commands/parts.ts';
import { PIP, TestEditor } from '../../support/test-editor.ts';

const NAMES = ['speak', 'win', 'knocked_out', 'spikes'];

it('menus list what games need only while a figure has a part, and games are not hidden', () => {
  const editor = new TestEditor();
  expect(NAMES.filter(editor.offers)).toEqual(['speak']);
  editor.apply(givePart([PIP], 'hero'));
  expect(NAMES.filter(editor.offers)).toEqual(NAMES);
  expect(typesOffered(false)).not.toContain('win');
  for (const setting of ['hideGames', 'basicsOnly']) {
    editor[setting] = true;
    expect([editor.offersGames, NAMES.filter(editor.offers)]).toEqual([false, ['speak']]);
    editor[setting] = false;
  }
});

it('a Boss is big, and an Actor again is just as it was', () => {
  const editor = new TestEditor();
  const before = editor.pip;
  editor.apply(givePart([PIP], 'boss'));
  expect(editor.pip).toMatchObject({ part: 'boss', scale: 1.5 });
  editor.apply(givePart([PIP], 'actor'));
  expect(editor.pip).toStrictEqual(before);
});
