/**
 * One of each record that a tick works on, for a copy to be written into. V8 gives a copied object a
 * layout of its own, and code that has met two layouts stays slow for both.
 */
import { ORIGIN } from '../../maths/point.ts';
import { createBody } from './bodies.ts';
import { newGroup, newBodyState, newTag, type Body } from './body.ts';
import { matter } from './matter.ts';
import { createPhysics, newContact, newJointRows, newPair } from './state.ts';

const body = (): Body =>
  createBody(createPhysics(0), { kind: 'prop', id: 0, shapes: [{ centre: ORIGIN, radius: 1 }] });
const SPARE = body();

export const BLANKS: readonly (() => object)[] = [
  () => matter.Vertices.create([ORIGIN], SPARE)[0] ?? ORIGIN,
  () => matter.Bounds.create(SPARE.vertices),
  () => newBodyState(SPARE),
  () => newGroup(0),
  () => newGroup(0).range,
  () => newTag('prop', SPARE.tag.group),
  () => newTag('prop', SPARE.tag.group).calm,
  () => newContact(SPARE, SPARE, 0),
  () => newJointRows(SPARE.state, SPARE.state),
  () => newPair(SPARE, SPARE),
  body,
];
