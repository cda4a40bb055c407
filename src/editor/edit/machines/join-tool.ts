import { msg, type Words } from '../../../i18n/words.ts';
import { distance, type Point } from '../../../maths/point.ts';
import type { Overlay } from '../../../render/shot.ts';
import type { SceneCommand } from '../../../scene/commands/command.ts';
import {
  joinAt,
  SHORTEST_SPRING,
  stretchSpring,
  type FirmSort,
} from '../../../scene/commands/joints.ts';
import { sortOf, type JointSort } from '../../../scene/joints.ts';
import { MARK_RADIUS } from '../../../scene/machines/marks.ts';
import { partIn } from '../../../scene/machines/parts.ts';
import {
  bareAxlesBeside,
  endAt,
  jointBetween,
  siteAt,
  type End,
  type Site,
} from '../../../scene/machines/sites.ts';
import { failure } from '../../../scene/result.ts';
import type { Id, Joint, Scene } from '../../../scene/types.ts';
import { signal } from '../../../state/signals.ts';
import type { Tool } from '../../tool.ts';
import { outlines } from '../select-tool.ts';
import type { Workbench } from '../workbench.ts';

type Parts = Workbench<'document' | 'camera' | 'selection'>;

const refusing = (why: Words): SceneCommand => ({ name: 'join', run: () => failure(why) });

const noThing: Words = () => msg('Tap on a thing, like a plank or a wheel.');

const HINTS: Readonly<Record<FirmSort, Words>> = {
  glue: () => msg('Tap where two things touch, to stick them together'),
  hinge: () => msg('Tap where it should swing or turn'),
  motor: () => msg('Tap a wheel, or where a thing should spin'),
};

export const ringAt = (at: Point): Overlay => ({
  kind: 'ring',
  at,
  radius: 1.5 * MARK_RADIUS,
  flat: false,
  tone: 'edit',
});

const outlinesOf = (scene: Scene, ids: readonly (Id | undefined)[]) =>
  ids.flatMap((id) => (id === undefined ? [] : outlines(scene, [id])));

/** While the finger is down, it shows what would be joined, and can be slid to a better place. */
function firmTool({ document, camera, selection }: Parts, sort: FirmSort): Tool {
  const aimed = signal<Site | undefined>(undefined);
  const siteUnder = (at?: Point) => at && siteAt(document.scene, at, camera.reach, sort);
  const aim = (at?: Point) => void (aimed.value = siteUnder(at));

  function join(site: Site | undefined) {
    aim();
    const old = site && jointBetween(document.scene, site);
    if (!site) document.apply(refusing(noThing));
    else if (old !== site || sortOf(old) !== sort) document.apply(joinAt(site, sort));
    else if (sort === 'motor') selection.choose([old.id]);
    else document.apply(refusing(() => msg('That is joined already.')));
  }

  return {
    hint() {
      const { scene } = document;
      const opensOnTap = (joint: Joint) =>
        sortOf(joint) === 'motor' && bareAxlesBeside(scene, joint).length === 0;
      const hasOne = sort === 'motor' && scene.joints?.some(opensOnTap);
      return hasOne ? msg('Tap a motor again to change how it goes') : HINTS[sort]();
    },
    hover: aim,
    tap: (at) => join(siteUnder(at)),
    drag: (from) =>
      siteUnder(from) && { move: aim, end: () => aimed.value && join(aimed.value), cancel: aim },
    overlays() {
      const site = aimed.value;
      if (!site) return [];
      return [...outlinesOf(document.scene, [site.a_id, site.b_id]), ringAt(site.position)];
    },
  };
}

/** Tap one end and then the other, or drag between them. */
function springTool({ document, camera }: Parts): Tool {
  const held = signal<End | undefined>(undefined);
  const endUnder = (at: Point, exceptId?: Id) => endAt(document.scene, at, camera.reach, exceptId);

  /** Undo may have taken its thing away. */
  const first = () =>
    held.value?.id && !partIn(document.scene, held.value.id) ? undefined : held.value;

  function letGo() {
    held.value = undefined;
    document.preview(undefined);
  }

  function finish(from: End, at: Point) {
    const to = endUnder(at, from.id);
    letGo();
    if (distance(from.position, to.position) < SHORTEST_SPRING) return;
    document.apply((from.id ?? to.id) ? stretchSpring(from, to) : refusing(noThing));
  }

  return {
    hint: () =>
      first()
        ? msg('Now tap another thing, or the sky')
        : msg('Tap a thing for the spring to hold'),
    tap(at) {
      const [from, end] = [first(), endUnder(at)];
      // A second tap on the same thing, or in the sky, is a better place for the first end.
      if (from && from.id !== end.id) finish(from, at);
      else held.value = end;
    },
    drag(start) {
      const from = endUnder(start);
      if (from.id === undefined) return undefined;
      let last = start;
      return {
        move(to) {
          [held.value, last] = [from, to];
          document.preview(stretchSpring(from, endUnder(to, from.id)));
        },
        end: () => finish(from, last),
        cancel: letGo,
      };
    },
    overlays() {
      const from = first();
      return from ? [...outlinesOf(document.scene, [from.id]), ringAt(from.position)] : [];
    },
  };
}

export const joinTool = (parts: Parts, sort: JointSort): Tool =>
  sort === 'spring' ? springTool(parts) : firmTool(parts, sort);
