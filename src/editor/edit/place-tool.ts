import { msg } from '../../i18n/words.ts';
import { centreOf } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import type { SceneCommand } from '../../scene/commands/command.ts';
import { addFigure, addProp } from '../../scene/commands/things.ts';
import { freeName } from '../../scene/free-name.ts';
import { actorAt } from '../../scene/geometry/hit.ts';
import { figureBox } from '../../scene/geometry/outlines.ts';
import { thingsIn } from '../../scene/lookup.ts';
import { bodyOf, hasTrait, PROPS } from '../../scene/props.ts';
import { anatomyOf } from '../../scene/skeleton/skeleton.ts';
import type { Id, Prop, Scene } from '../../scene/types.ts';
import { signal } from '../../state/signals.ts';
import { ghostOf } from '../ghosts.ts';
import type { Tool } from '../tool.ts';
import { moveDrag, type MovingParts } from './moving.ts';
import type { Brush, Workbench } from './workbench.ts';

type Placeable = Extract<Brush, { kind: 'figure' | 'prop' }>;

/** A sign wants its words, an area its size, a tape pulling out and a stopwatch its finish. */
const CHOSEN_AT_ONCE: Partial<Record<Prop['kind'], 'handles' | 'details'>> = {
  sign: 'details',
  area: 'handles',
  tape: 'handles',
  stopwatch: 'details',
};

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
    ...anatomyOf(brush.member),
    cast_key: key,
  });
}

/** A tree may stand behind a crate, but a ball has no room inside one. */
const couldHide = (old: Prop, added: Prop) => old.kind === added.kind || bodyOf(added) === 'loose';

/** Places figures and props. The ghost is the command's own result, so it is what will be placed. */
export function placeTool(parts: MovingParts & Workbench<'camera'>, brush: Placeable): Tool {
  const { document, camera, selection, snapped } = parts;
  const ghost = signal<Overlay[]>([]);
  const list = brush.kind === 'figure' ? 'stickmen' : 'props';
  const isBrushKind = ({ kind }: Prop) => brush.kind === 'prop' && kind === brush.prop;
  const isWheel = brush.kind === 'prop' && PROPS[brush.prop].wheel === true;
  /** A wheel is meant to go on other things, and they on it. */
  const goesOn = (prop: Prop) => brush.kind === 'prop' && (isWheel || hasTrait(prop, 'wheel'));
  const command = (at: Point) => commandFor(document.scene, brush, snapped(at));
  let placedId: Id | undefined;

  function sceneWithOneAt(at: Point): Scene | undefined {
    const result = command(at).run(document.scene);
    return result.ok ? result.value : undefined;
  }

  /** A tap in a basket, on a boat or on a see-saw puts the new thing there, but one on a ball means the ball. */
  const solidProps = () =>
    document.scene.props.filter(
      (prop) =>
        (bodyOf(prop) === 'loose' && !goesOn(prop) && !PROPS[prop.kind].deck) || isBrushKind(prop),
    );

  /** What a new one would hide, or be hidden in, once it is lifted out of the ground. */
  function inTheWayAt(at: Point): Id | undefined {
    const landed = sceneWithOneAt(at)?.[list].at(-1);
    if (!landed) return undefined;
    return 'kind' in landed
      ? actorAt(
          { stickmen: [], props: solidProps().filter((prop) => couldHide(prop, landed)) },
          landed.position,
          0,
        )
      : actorAt({ ...document.scene, props: [] }, centreOf(figureBox(landed)), 0);
  }

  const thingMeantAt = (at: Point) =>
    actorAt({ ...document.scene, props: solidProps() }, at, 0) ?? inTheWayAt(at);

  /** A child who has just placed something will try to move it, and may not quite hit it. */
  const justPlacedNear = (at: Point) =>
    actorAt(thingsIn(document.scene, placedId ? [placedId] : []), at, camera.reach);

  function showGhost(at?: Point) {
    const scene = at && inTheWayAt(at) === undefined && sceneWithOneAt(at);
    ghost.value = scene ? [ghostOf(scene, { [list]: scene[list].slice(-1) })] : [];
  }

  function placeOrChoose(at: Point, id: Id | undefined) {
    ghost.value = [];
    if (id !== undefined) selection.choose([id]);
    else if (brush.kind === 'prop' && brush.prop in CHOSEN_AT_ONCE) {
      selection.chooseAddedBy(command(at));
      selection.showDetails(CHOSEN_AT_ONCE[brush.prop] === 'details');
    } else if (!document.apply(command(at))) placedId = document.scene[list].at(-1)?.id;
  }

  return {
    hint: () => msg('Tap the stage to put it there'),
    overlays: () => ghost.value,
    hover(at) {
      showGhost(at && thingMeantAt(at) === undefined ? at : undefined);
    },
    tap(at) {
      placeOrChoose(at, thingMeantAt(at));
    },
    drag(from) {
      const id = thingMeantAt(from) ?? justPlacedNear(from);
      // It is the wheel that is not quite right yet, and not the car.
      if (id !== undefined && isWheel) selection.choosePart(id);
      if (id !== undefined) return moveDrag(parts, id, from);
      let last = from;
      return {
        move(to) {
          last = to;
          showGhost(to);
        },
        end() {
          placeOrChoose(last, inTheWayAt(last));
        },
        cancel: showGhost,
      };
    },
  };
}
