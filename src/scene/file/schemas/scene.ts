import * as v from 'valibot';
import { cross, subtract, type Point } from '../../../maths/point.ts';
import { edgesOf } from '../../../maths/polygon.ts';
import { BACKDROPS } from '../../backdrops.ts';
import { FACINGS } from '../../body.ts';
import { PIP } from '../../cast.ts';
import { HEARTS, PARTS } from '../../game/parts.ts';
import { JOINT_KINDS } from '../../joints.ts';
import { LIMITS } from '../../limits.ts';
import { SUBSTANCES } from '../../made-of.ts';
import { FINISHES } from '../../measuring/instruments.ts';
import { LAYERS, PROPS } from '../../props.ts';
import type { CrewName } from '../../script/rows.ts';
import { TUNES } from '../../sounds.ts';
import { MATERIALS, TERRAIN_SHAPES } from '../../terrain.ts';
import type { Joint, Prop, Recording, Scene, Stickman, Terrain } from '../../types.ts';
import { crewQueue, queue, rule } from './directions.ts';
import { bends, anatomy, figureScale, look, pose } from './figure.ts';
import {
  base64,
  colour,
  id,
  integer,
  isData,
  kind,
  list,
  matching,
  namesOf,
  number,
} from './parts.ts';
import {
  oneOf,
  point,
  seconds,
  shape,
  text,
  toggle,
  xAndY,
  type Data,
  type Schema,
} from './parts.ts';
import { earlierTakes, take } from './take.ts';
import { task } from './task.ts';

const side = v.pipe(
  number(0, 2 * LIMITS.coordinate, 'a length'),
  v.check((length) => length > 0, 'a length above 0'),
);
const size = xAndY(side, 'a size with x and y');
const rotation = number(-LIMITS.coordinate, LIMITS.coordinate, 'an angle in radians');

const terrain: Schema<Terrain> = shape({
  id,
  shape: kind(namesOf(TERRAIN_SHAPES), 'terrain'),
  position: point,
  size,
  flip: v.optional(toggle),
  rotation: v.optional(rotation),
  material: v.optional(kind(namesOf(MATERIALS), 'material')),
  landform: v.optional(id),
  locked: v.optional(toggle),
});

type Edge = readonly [Point, Point];

function straddles([from, to]: Edge, [a, b]: Edge): boolean {
  const along = subtract(to, from);
  return cross(along, subtract(a, from)) * cross(along, subtract(b, from)) < 0;
}

function enclosesOneArea(corners: Point[]): boolean {
  const edges = edgesOf(corners);
  const twiceArea = edges.reduce((sum, [from, to]) => sum + cross(from, to), 0);
  const crosses = edges.some((a) => edges.some((b) => straddles(a, b) && straddles(b, a)));
  return twiceArea !== 0 && !crosses;
}

const outline = v.pipe(
  list(point, LIMITS.outlinePoints, 'corners'),
  v.check(enclosesOneArea, 'three or more corners of a shape that does not cross itself'),
);

const prop: Schema<Prop> = shape({
  id,
  kind: kind(namesOf(PROPS), 'prop'),
  position: point,
  rotation: v.optional(rotation),
  flip: v.optional(toggle),
  scale: v.optional(number(LIMITS.propScale.least, LIMITS.propScale.most, 'a scale')),
  pinned: v.optional(toggle),
  stopped: v.optional(toggle),
  name: v.optional(text),
  scenery: v.optional(toggle),
  layer: v.optional(oneOf(LAYERS)),
  hidden: v.optional(toggle),
  colour: v.optional(colour),
  material: v.optional(kind(namesOf(SUBSTANCES), 'material')),
  trail: v.optional(toggle),
  until: v.optional(oneOf(FINISHES)),
  text: v.optional(text),
  size: v.optional(size),
  outline: v.optional(outline),
  picture: v.optional(text),
  grip: v.optional(point),
  locked: v.optional(toggle),
});

const hearts = v.pipe(
  number(HEARTS.least, HEARTS.most, 'a number of hearts'),
  v.check((count) => Number.isInteger(count), 'a whole number of hearts'),
);

const stickman: Schema<Stickman> = shape({
  id,
  name: v.optional(text, PIP.name),
  position: point,
  facing: v.optional(oneOf(FACINGS), 'right'),
  queue: v.optional(queue, []),
  scale: v.optional(figureScale),
  auto_recover: v.optional(toggle),
  rest_timeout: v.optional(seconds),
  topples: v.optional(toggle),
  hidden: v.optional(toggle),
  trail: v.optional(toggle),
  look: v.optional(look),
  ...anatomy,
  cast_key: v.optional(text),
  pose: v.optional(pose),
  bends: v.optional(bends),
  part: v.optional(oneOf(namesOf(PARTS))),
  hearts: v.optional(hearts),
  locked: v.optional(toggle),
});

const engine = v.pipe(
  integer,
  v.check((number) => number >= 1, 'a whole number from 1 up'),
);

const crewMember = (name: CrewName) => shape({ queue: v.optional(crewQueue(name), []) });

const rope = shape({ id, from_id: id, to_id: id });

const joint: Schema<Joint> = shape({
  id,
  kind: kind(JOINT_KINDS, 'joint'),
  a_id: id,
  b_id: v.optional(id),
  position: point,
  b_position: v.optional(point),
  motor: v.optional(number(-LIMITS.motorSpeed, LIMITS.motorSpeed, 'radians a second')),
  stopped: v.optional(toggle),
});

export const scene: Schema<Scene> = shape({
  version: v.string(),
  name: v.optional(text, ''),
  seed: v.optional(integer, 1),
  engine: v.optional(engine),
  terrain: v.optional(list(terrain, LIMITS.terrain, 'terrain pieces'), []),
  props: v.optional(list(prop, LIMITS.props, 'props'), []),
  stickmen: v.optional(list(stickman, LIMITS.stickmen, 'stickmen'), []),
  rules: v.optional(list(rule, LIMITS.rules, 'rules'), []),
  narrator: v.optional(crewMember('narrator')),
  camera: v.optional(crewMember('camera')),
  ropes: v.optional(list(rope, LIMITS.ropes, 'ropes')),
  joints: v.optional(list(joint, LIMITS.joints, 'joints')),
  backdrop: v.optional(kind(namesOf(BACKDROPS), 'backdrop')),
  backdrop_picture: v.optional(text),
  tune: v.optional(kind(namesOf(TUNES), 'tune')),
  title: v.optional(text),
  author: v.optional(text),
  remix_of: v.optional(text),
  hands_off: v.optional(toggle),
  key: v.optional(integer),
  take: v.optional(take),
  earlier_takes: v.optional(earlierTakes),
});

const recording: Schema<Recording> = shape({
  // Some browsers label a sound that they recorded by its container, as video.
  mime: matching(/^(audio|video)\/[\w.+-]{1,40}(;[\w .,=";+-]{0,100})?$/, 'a type of sound'),
  data: base64,
  seconds,
});

export const recordings: Schema<Record<string, Recording>> = v.optional(
  v.pipe(v.custom<Data>(isData, 'recordings by their keys'), v.record(v.string(), recording)),
  {},
);

const words = v.optional(text);

/** Its scenes are read one by one, each under its own version. */
export const storyCover = shape({
  name: v.optional(text, ''),
  author: v.optional(text),
  remix_of: v.optional(text),
  task: v.optional(task),
  hand_in: v.optional(shape({ by: text, work: text, at: integer, animal: words, seat: words })),
  teacher_note: v.optional(shape({ words, recording: words, at: integer })),
  scenes: v.pipe(
    list(v.unknown(), Infinity, 'scenes'),
    v.check((scenes) => scenes.length > 0, 'at least one scene'),
  ),
  recordings,
  join_in: v.optional(toggle),
});
