/** Every kind of draft in a story, as the steps that make it. A step gives the work that it added. */
import { recordingOf } from '../../../src/audio/recording/clips.ts';
import { poseFigure } from '../../../src/editor/errands/pose-figure.ts';
import { hum } from '../../support/moments.ts';
import { CRATE, GROUND, PIP } from '../../support/test-editor.ts';

const VOICE = recordingOf(hum([0.05, 0.3]));
const point = (x, y) => `{"x":${x},"y":${y}}`;
const opens = (act) => (editor) => void act(editor);

/** `changes` are the parts of the story that the draft may touch when it goes in. */
export function draftsFor(random) {
  const words = `Zebra ${random(1000)}`;
  const [x, reach] = [1200 + 32 * random(6), 50 + random(30)];
  const type = ({ direct }) => (direct.actionDraft.fields.set('text', words), words);
  const record = ({ document, direct }) => {
    document.voices = { mine: VOICE };
    direct.actionDraft.fields.setVoice({ key: 'mine', seconds: 1 });
    return VOICE.data;
  };
  const dragHand = (editor) => {
    editor.dragHandle('Left hand', editor.pip.position.x + reach, GROUND - 300);
    return point(reach, -300);
  };
  const dragFoot = (editor) => {
    editor.dragHandle('Right foot', editor.pip.position.x - reach, GROUND - 40);
    return point(-reach, -40);
  };
  const corner = (dx, y) => (editor) => {
    editor.tap(x + dx, y);
    const at = editor.drafts.open.state.corners.at(-1);
    return (text) => text.includes(JSON.stringify(at)) || text.includes('"drawn"');
  };
  const typeInto = (thingId) => (editor) => (editor.drafts.type(words, thingId), words);

  return {
    'a Speak card with a voice': {
      mode: 'direct',
      changes: ['cards added', 'voices'],
      steps: [opens(({ direct }) => direct.begin('speak')), type, record],
    },
    'a voice before its words': {
      mode: 'direct',
      changes: ['cards added', 'voices'],
      steps: [(editor) => (editor.direct.begin('speak'), record(editor))],
    },
    'a change to a card': {
      mode: 'direct',
      changes: ['card 20'],
      steps: [opens(({ direct, pip }) => direct.editCard(pip.queue[0])), type],
    },
    'a Throw card': {
      mode: 'direct',
      changes: ['cards added'],
      steps: [
        opens(({ direct }) => (direct.newCard(undefined, 'throw'), direct.actionDraft.done())),
        (editor) => (editor.tap(x, 512), point(x, 512)),
      ],
    },
    'a Pose card': {
      mode: 'direct',
      changes: ['cards added'],
      steps: [
        opens(({ direct }) => (direct.newCard(undefined, 'pose'), direct.actionDraft.done())),
        dragHand,
        dragFoot,
      ],
    },
    'a new rule': {
      mode: 'direct',
      changes: ['rules added', 'voices'],
      steps: [
        opens(({ direct }) => (direct.editRule(), direct.ruleDraft.chooseWhen('collided'))),
        (editor) => (editor.tap(576, 800).tap(CRATE.position.x, CRATE.position.y), '"collided"'),
        opens(({ direct }) => direct.ruleDraft.editAction('speak')),
        type,
        (editor) => (editor.direct.actionDraft.done(), words),
        opens(({ direct }) => direct.ruleDraft.changeWhen()),
      ],
    },
    'a change to a rule': {
      mode: 'direct',
      changes: ['rule 30'],
      steps: [
        opens(({ direct, scene }) => direct.editRule(scene.rules[0])),
        (editor) => (editor.direct.ruleDraft.editAction('speak'), type(editor)),
      ],
    },
    'a performance': {
      mode: 'direct',
      changes: ['cards added', 'voices'],
      steps: [
        (editor) => {
          editor.actOut.begin();
          // The count, and then Pip's own card.
          editor.perform(3.7);
          editor.actOut.live.ask(PIP, 'dance');
          editor.perform(0.1);
          return 'dance';
        },
      ],
    },
    'a starting pose': {
      mode: 'edit',
      changes: [`figure ${PIP}`],
      steps: [opens((editor) => poseFigure(editor, editor.pip)), dragHand, dragFoot],
    },
    'a drawing by its corners': {
      mode: 'edit',
      changes: ['props added'],
      steps: [
        (editor) => corner(0, 448)(editor.take({ kind: 'draw' })),
        corner(192, 448),
        corner(96, 640),
      ],
    },
    'a title': { mode: 'edit', changes: ['scene'], steps: [typeInto(undefined)] },
    'a figure’s name': { mode: 'edit', changes: [`figure ${PIP}`], steps: [typeInto(PIP)] },
  };
}
