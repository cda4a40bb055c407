import type { Overlay } from '../../render/shot.ts';
import { ruleIn, thingsInTrigger } from '../../scene/lookup.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { TICKS_PER_SECOND, type Frame } from '../../sim/frame.ts';
import type { RuleMark } from '../../sim/timeline/run.ts';

const FLASH_TICKS = 40;
/** One flash for each thing in each such stretch, so never more than three in any second. */
const STRETCH_TICKS = TICKS_PER_SECOND / 2;

/** A flash on what each rule was watching, for a moment after it fires. */
export function ruleFlashes(scene: Scene, frame: Frame, marks: readonly RuleMark[]): Overlay[] {
  const { tick, figures, props } = frame;
  const first = marks.findLastIndex((mark) => mark.tick <= tick - FLASH_TICKS - STRETCH_TICKS) + 1;
  const flashedIn = new Map<Id | undefined, number>();
  return marks.slice(first).flatMap((mark) => {
    const rule = mark.tick <= tick ? ruleIn(scene, mark.id) : undefined;
    const id = rule && (thingsInTrigger(rule)[0] ?? rule.actions[0]?.target_id);
    const [stretch, age] = [
      Math.floor(mark.tick / STRETCH_TICKS),
      (tick - mark.tick) / FLASH_TICKS,
    ];
    if (flashedIn.get(id) === stretch) return [];
    flashedIn.set(id, stretch);
    const at =
      figures.find((figure) => figure.id === id)?.joints.neck ??
      props.find((prop) => prop.id === id)?.position;
    return at && age < 1 ? [{ kind: 'flash', at, age }] : [];
  });
}
