import { expect, it } from 'vitest';
import { newScene } from '../../../src/scene/new-scene.ts';
import { GROUND, TestEditor } from '../../support/test-editor.ts';

const BASKET = { x: 1500, y: GROUND - 56 };

function directThrowOf(kind) {
  const queue = [
    { id: 20, type: 'pick_up', prop_id: 10 },
    { id: 21, type: 'throw', target: BASKET },
  ];
  const editor = new TestEditor({
    props: [
      { id: 10, kind, position: { x: 720, y: GROUND - 40 } },
      { id: 11, kind: 'basket', position: BASKET },
    ],
    stickmen: [{ ...newScene().stickmen[0], queue }],
  });
  editor.direct.forecast.follow();
  editor.setMode('direct');
  return editor;
}

const arcsIn = (editor) => editor.tool.overlays().filter(({ arrow }) => arrow);

it('draws a throw’s arc to the basket’s mouth: dotted, and whole while its card is chosen', () => {
  const editor = directThrowOf('ball');
  expect(arcsIn(editor)).toMatchObject([{ tone: 'good', dashed: true }]);
  const end = arcsIn(editor)[0].points.at(-1);
  expect([end.x, end.y].map(Math.round)).toEqual([BASKET.x, BASKET.y - 56]);
  expect(editor.direct.forecast.warning(editor.pip.id, editor.pip.queue[1])).toBeUndefined();
  editor.direct.chooseCard(21);
  expect(arcsIn(editor)).toMatchObject([{ dashed: false }]);
});

it('draws one that falls short in red, and marks its card', () => {
  const editor = directThrowOf('anvil');
  expect(arcsIn(editor)).toMatchObject([{ tone: 'bad' }]);
  expect(arcsIn(editor)[0].points.at(-1).x).toBeLessThan(BASKET.x - 300);
  expect(editor.direct.forecast.warning(editor.pip.id, editor.pip.queue[1]).reason).toBe(
    'falls_short',
  );
});
