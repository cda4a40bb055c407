import { timelineOf } from '../../../src/editor/direct/script/timeline.ts';
import { addAction, setSameTime } from '../../../src/scene/commands/queue.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { newestIn, scriptOf } from '../../../src/scene/script/script.ts';
import { GROUND, TestEditor } from '../../support/test-editor.ts';

export const [BO, NARRATOR, CAMERA] = [3, -1, -2];
export const say = (text, duration = 2) => ({ type: 'speak', text, duration });
export const wait = (duration) => ({ type: 'wait', duration });
export const walk = (x) => ({ type: 'move_to', style: 'walk', target: { x, y: GROUND } });
export const FACE = { type: 'face', face: 'happy' };
export const WAIT_FOR_RED = { type: 'wait_for_message', colour: 'red' };

export class Director extends TestEditor {
  constructor({ forecasts = true, queues = [[], []], ...scene } = {}) {
    const [pip] = newScene().stickmen;
    const bo = { ...pip, id: BO, name: 'Bo', position: { x: 1500, y: GROUND }, queue: queues[1] };
    super({ stickmen: [{ ...pip, queue: queues[0] }, bo], ...scene });
    this.setMode('direct');
    if (forecasts) this.direct.forecast.follow();
  }

  get script() {
    return scriptOf(this.scene);
  }

  add(rowId, action, isSameTime = false) {
    this.apply(addAction(rowId, action));
    const id = newestIn(this.script);
    if (isSameTime) this.apply(setSameTime(id, true));
    return id;
  }

  placed(id) {
    return timelineOf(this).layout.cards.get(id);
  }

  /** To the nearest tenth of a second. */
  seconds(...ids) {
    return ids.map((id) =>
      [this.placed(id).start, this.placed(id).end].map((tick) => Math.round(tick / 6) / 10),
    );
  }

  waitOf(id) {
    const found = timelineOf(this).waits.get(id);
    return found?.card?.id ?? found;
  }
}
