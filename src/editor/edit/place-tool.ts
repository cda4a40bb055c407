import { msg } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import type { SceneCommand } from '../../scene/commands/command.ts';
import { addFigure, addProp } from '../../scene/commands/things.ts';
import { freeName } from '../../scene/free-name.ts';
import { actorAt } from '../../scene/geometry/hit.ts';
import { PROPS } from '../../scene/props.ts';
import type { Scene } from '../../scene/types.ts';
import { signal } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import { ghostOf } from '../ghosts.ts';
import type { Tool } from '../tool.ts';
import type { Brush } from './edit-mode.ts';
import { moveDrag } from './select-tool.ts';

type Placeable = Extract<Brush, { kind: 'figure' | 'prop' }>;

function commandFor(scene: Scene, brush: Placeable, position: Point): SceneCommand {
  if (brush.kind === 'prop') {
    return addProp({
      kind: brush.prop,
      position,
      ...(brush.prop === 'sign' && { text: msg('Hello!') }),
    });
  }
  const { name, look, scale, key } = brush.member;
  return addFigure({
    // Rules tell figures apart by name.
    name: freeName(name, scene.stickmen),
    position,
    facing: 'right',
    scale,
    look,
    cast_key: key,
  });
}

/** Places figures and props. The ghost is the command's own result, so it is what will be placed. */
export function placeTool(editor: Editor, brush: Placeable): Tool {
  const ghost = signal<Overlay[]>([]);
  const command = (at: Point) => commandFor(editor.scene, brush, editor.edit.snapped(at));

  // A child who has just placed something will try to move it.
  const grabbed = (at: Point) => {
    const { stickmen, props } = editor.scene;
    const solid = props.filter(({ kind }) => PROPS[kind].body === 'loose');
    return actorAt({ stickmen, props: solid }, at, 0);
  };

  function showGhost(at?: Point) {
    const result = at && command(at).run(editor.scene);
    const list = brush.kind === 'figure' ? 'stickmen' : 'props';
    ghost.value = result?.ok
      ? [ghostOf(result.value, { [list]: result.value[list].slice(-1) })]
      : [];
  }

  function place(at: Point) {
    ghost.value = [];
    // A sign wants its words and an area its size, so they are chosen at once.
    if (brush.kind === 'prop' && (brush.prop === 'sign' || brush.prop === 'area')) {
      editor.edit.applyAndSelect(command(at));
      editor.edit.showDetails(brush.prop === 'sign');
    } else editor.apply(command(at));
  }

  return {
    hint: () => msg('Tap the stage to put it there'),
    overlays: () => ghost.value,
    hover(at) {
      showGhost(at && grabbed(at) === undefined ? at : undefined);
    },
    tap(at) {
      const id = grabbed(at);
      if (id === undefined) place(at);
      else editor.edit.select([id]);
    },
    drag(from) {
      const id = grabbed(from);
      if (id !== undefined) return moveDrag(editor, id, from);
      let last = from;
      return {
        move(to) {
          last = to;
          showGhost(to);
        },
        end() {
          place(last);
        },
        cancel: showGhost,
      };
    },
  };
}
