import { centreOf } from '../../maths/box.ts';
import { between, type Point } from '../../maths/point.ts';
import type { Overlay, Tone } from '../../render/shot.ts';
import { ropeLines } from '../../scene/geometry/hit.ts';
import { figureBox } from '../../scene/geometry/outlines.ts';
import { jointIn } from '../../scene/joints.ts';
import { figureIn, propIn, thingsInRule } from '../../scene/lookup.ts';
import type { Id, Rule, Scene } from '../../scene/types.ts';

function middleOf(scene: Scene, id: Id): Point[] {
  const figure = figureIn(scene, id);
  const middle = figure
    ? centreOf(figureBox(figure))
    : (propIn(scene, id) ?? jointIn(scene, id))?.position;
  const rope = middle ? undefined : ropeLines(scene).find((line) => line.id === id);
  if (rope) return [between(rope.from, rope.to, 0.5)];
  return middle ? [middle] : [];
}

/** An arc from what a rule watches to each other thing in it, or a ring if it is about one thing. */
export function ruleLinks(scene: Scene, rule: Omit<Rule, 'id'>, tone: Tone): Overlay[] {
  const { trigger } = rule;
  const [from, ...others] = [
    ...(trigger.type === 'arrived_at_waypoint' ? [trigger.params.waypoint_pos] : []),
    ...[...new Set(thingsInRule(rule))].flatMap((id) => middleOf(scene, id)),
  ];
  if (!from) return [];
  if (others.length === 0) return [{ kind: 'ring', at: from, radius: 40, flat: false, tone }];
  return others.map((to) => ({ kind: 'link', from, to, tone }));
}
