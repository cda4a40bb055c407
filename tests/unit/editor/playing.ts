import { toScreen } from '../../../src/maths/view.ts';
import { SlowJobs } from '../../support/slow-jobs.ts';
import { TestEditor } from '../../support/test-editor.ts';
import { at, BO, figure, PIP, stage, THING } from '../directing/stage.ts';

export const CRATE = at(1000, 860);
export const YARD = stage({
  key: 1,
  props: [{ id: THING, kind: 'crate', position: CRATE }],
  stickmen: [figure(PIP, 600), figure(BO, 1400)],
});
export const storyOf = (scene, more = {}) => ({
  name: 'Yard',
  scenes: [scene],
  recordings: {},
  ...more,
});

/** Play, with a worker that answers between pictures. Fingers are put on points of the world. */
export function playing(scene = YARD, ...later) {
  const [editor, jobs] = [new TestEditor(), new SlowJobs()];
  editor.open(storyOf(scene, { scenes: [scene, ...later] }));
  editor.useSimulator({ ...editor.simulator, jobs });
  editor.setMode('play');
  const { gestures, camera } = editor;
  const pictures = (count) => {
    for (let left = count; left > 0; left--) {
      editor.playback?.advance(1 / 60);
      jobs.catchUp();
    }
  };
  const down = (id, point) => gestures.down({ id, at: toScreen(camera.view, point), time: 0 });
  const move = (id, point) => gestures.move({ id, at: toScreen(camera.view, point) });
  const crate = () => editor.frame.props[0].position;
  pictures(10);
  return {
    ...{ editor, pictures, down, move, crate },
    lift(id, from = crate()) {
      down(id, from);
      move(id, at(from.x, 600));
      pictures(8);
    },
    tap(point) {
      down(9, point);
      gestures.up(9);
      pictures(2);
    },
    take: () => editor.takes.all.get(1)?.at(-1) ?? [],
    holds: () => editor.frame.holds?.length ?? 0,
  };
}

export const typesOf = (take) => take.map(({ type }) => type);
