/** What it means to the rest of the world that props are joined. */
import type { Body, Group, Linkage } from './body.ts';

export const linkageOf = ({ tag }: Body): Linkage | undefined => tag.group.joining?.linkage;

/** Of the whole thing that a body is part of: a cart has wheels, and a plank may have been given some. */
export const loosePartsOf = (body: Body): Body[] =>
  (linkageOf(body)?.groups.flatMap(({ bodies }) => bodies) ?? body.tag.group.bodies).filter(
    ({ isStatic }) => !isStatic,
  );

export const looseMassOf = (body: Body): number =>
  loosePartsOf(body).reduce((sum, { mass }) => sum + mass, 0);

/** With whatever has been joined to it. */
export const joinedMassOf = (body: Body): number =>
  linkageOf(body) ? looseMassOf(body) : body.mass;

export const isCarried = ({ tag }: Body): boolean =>
  tag.heldBy !== undefined || tag.group.joining?.linkage.isCarried === true;

export const isMoored = (body: Body): boolean => linkageOf(body)?.isMoored === true;

/** It is round, and hinged to a thing that can roll away on it. */
export const isOnAxle = (body: Body): boolean =>
  !!body.circleRadius &&
  !body.state.glued &&
  !isMoored(body) &&
  (linkageOf(body)?.groups.length ?? 0) > 1;

export const arePartsOfOne = (one?: Group, other?: Group): boolean =>
  one === other || (!!one?.joining && one.joining.linkage === other?.joining?.linkage);

export const areGlued = ({ joining: one }: Group, { joining: other }: Group): boolean =>
  one !== undefined && one.unit === other?.unit;

export const passThrough = (one: Group, other: Group): boolean =>
  !!other.joining && (areGlued(one, other) || !!one.joining?.spared.has(other.joining.unit));

export function spare({ joining: one }: Group, { joining: other }: Group): void {
  if (!one || !other) return;
  one.spared.add(other.unit);
  other.spared.add(one.unit);
}
