import { describe, expect, it } from 'vitest';
import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import { coveredBy } from '../../../src/scene/script/covered.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';
import { PIP } from '../../support/test-editor.ts';
import { BO, NARRATOR, CAMERA, say, wait, FACE, WAIT_FOR_RED, Director } from './director.ts';

describe('marks', () => {
  it("are on what follows anybody's Go to scene, which one tap puts last", () => {
    const editor = new Director({ forecasts: false });
    const leaving = editor.add(PIP, { type: 'go_to_scene', scene_key: 1 });
    const later = [editor.add(BO, say('Bye')), editor.add(CAMERA, { type: 'fade', way: 'out' })];
    expect([...warningsIn(editor.scene)].map(([id, { reason }]) => [id, reason])).toEqual(
      later.map((id) => [id, 'after_leaving']),
    );
    editor.apply(warningsIn(editor.scene).get(later[0]).mend.command);
    expect(warningsIn(editor.scene).size).toBe(0);
    expect(editor.script.get(leaving).link).toEqual({ how: 'after', leadId: later[1] });
  });

  it('are on a Close-up or Slow motion that comes last, which one tap puts beside the deed', () => {
    const editor = new Director({ forecasts: false });
    const deed = editor.add(PIP, { type: 'push', other_id: BO });
    const shots = ['slow_motion', 'close_up'].map((type) => editor.add(CAMERA, { type }));
    const marked = () => [...warningsIn(editor.scene).keys()];
    expect(marked()).toEqual(shots);
    editor.add(BO, say('Ouch'));
    expect(marked()).toEqual([]);
    editor.undo();
    for (const id of shots.toReversed())
      editor.apply(warningsIn(editor.scene).get(id).mend.command);
    for (const id of shots)
      expect(coveredBy(editor.scene, id)).toMatchObject({
        deeds: [{ card: { id: deed } }],
        isBeside: true,
      });
    editor.add(CAMERA, wait(1));
    editor.add(CAMERA, { type: 'slow_motion' });
    expect(marked()).toEqual([]);
  });

  it('are on the links of a circle and not on what is behind it, and one mend opens it', () => {
    const editor = new Director({
      queues: [
        [
          { ...say('A'), id: 20, after_id: 30 },
          { ...FACE, id: 21 },
        ],
        [{ ...say('B'), id: 30, after_id: 20 }],
      ],
    });
    const warnings = warningsIn(editor.scene);
    expect([...warnings].map(([id, { reason }]) => [id, reason])).toEqual([
      [20, 'circle'],
      [30, 'circle'],
    ]);
    expect(timelineOf(editor).layout.cards.size).toBe(3);
    editor.apply(warnings.get(20).mend.command);
    expect(warningsIn(editor.scene).size).toBe(0);
  });

  it("count the narrator's messages", () => {
    const editor = new Director();
    editor.add(NARRATOR, { type: 'send_message', colour: 'red' });
    const id = editor.add(PIP, WAIT_FOR_RED);
    expect(editor.direct.forecast.warning(PIP, editor.script.get(id).card)).toBeUndefined();
  });
});
