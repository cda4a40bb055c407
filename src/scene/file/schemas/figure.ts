import * as v from 'valibot';
import { BENDING_JOINTS, POSE_HANDLES, type Bends, type Pose } from '../../body.ts';
import { PLAIN_LOOK } from '../../cast.ts';
import { LIMITS } from '../../limits.ts';
import { BODY_PARTS, BUILDS, CLOTHES, FEATURES, HAIRS, HATS, type Look } from '../../look.ts';
import { REST_NAMES, type Bones } from '../../skeleton/plans.ts';
import { SPECIES } from '../../skeleton/species.ts';
import type { CastMember } from '../../types.ts';
import { namesOf, xAndY } from './parts.ts';
import { colour, kind, list, number, point, shape, text, toggle, type Schema } from './parts.ts';

const each = <Name extends string, Entry>(names: readonly Name[], entry: Entry) =>
  Object.fromEntries(names.map((name) => [name, entry])) as Record<Name, Entry>;

export const bends: Schema<Bends> = shape(each(BENDING_JOINTS, v.optional(toggle)));

export const pose: Schema<Pose> = shape(
  { ...each(POSE_HANDLES, point), bends: v.optional(bends) },
  'a pose',
);

const WIDEST_STROKE = 1000;

const stroke = shape({
  colour,
  width: number(0, WIDEST_STROKE, 'a width'),
  points: list(point, LIMITS.strokePoints, 'points'),
  fill: v.optional(colour),
});

const liveDrawing = shape(
  {
    picture: text,
    joints: v.record(v.string(), point, 'a place for each joint'),
    faces_left: v.optional(toggle),
  },
  'a drawing with a picture and joints',
);

export const look: Schema<Look> = shape({
  colour: v.optional(colour, PLAIN_LOOK.colour),
  skin: v.optional(colour, PLAIN_LOOK.skin),
  body: v.optional(kind(BUILDS, 'body'), PLAIN_LOOK.body),
  hair: v.optional(kind(HAIRS, 'hair'), PLAIN_LOOK.hair),
  hair_colour: v.optional(colour, PLAIN_LOOK.hair_colour),
  face: v.optional(kind(FEATURES, 'face'), PLAIN_LOOK.face),
  hat: v.optional(kind(HATS, 'hat'), PLAIN_LOOK.hat),
  clothes: v.optional(kind(CLOTHES, 'clothes'), PLAIN_LOOK.clothes),
  clothes_colour: v.optional(colour, PLAIN_LOOK.clothes_colour),
  face_picture: v.optional(text),
  drawings: v.optional(
    shape(each(BODY_PARTS, v.optional(list(stroke, LIMITS.strokes, 'strokes')))),
  ),
  drawing: v.optional(liveDrawing),
});

export const figureScale = number(LIMITS.figureScale.least, LIMITS.figureScale.most, 'a scale');

/** px from the point between its feet. A person is 288 tall. */
const FARTHEST_BONE = 1000;

const restingPlace = xAndY(
  number(-FARTHEST_BONE, FARTHEST_BONE, 'a distance from the feet'),
  'a place with x and y',
);
const measure = v.optional(number(1, FARTHEST_BONE, 'a length'));

const bones: Schema<Bones> = shape({
  ...each(REST_NAMES, v.optional(restingPlace)),
  head_radius: measure,
  girth: measure,
  height: measure,
});

export const anatomy = {
  species: v.optional(kind(namesOf(SPECIES), 'species')),
  bones: v.optional(bones),
};

export const castMember: Schema<CastMember> = shape({
  key: text,
  name: text,
  scale: v.optional(figureScale, 1),
  look: v.optional(look, {}),
  ...anatomy,
});
