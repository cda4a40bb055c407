import { html } from 'lit';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { READY_MADE_CAST } from '../../src/scene/cast.ts';
import type { PropKind } from '../../src/scene/props.ts';
import '../kit/picture.ts';

const figure = (index: number, height: number) =>
  html`<sm-picture
    .subject=${{ kind: 'figure', look: READY_MADE_CAST[index]?.look, crop: 'whole' }}
    .width=${104}
    .height=${height}
  ></sm-picture>`;

const toy = (kind: PropKind, size: number) =>
  html`<sm-picture
    .subject=${{ kind: 'prop', prop: { kind } } satisfies PictureSubject}
    .width=${size}
  ></sm-picture>`;

/** Toys stand on a shelf with few stories, and each new story takes the place of one. */
export const ORNAMENTS = [
  [toy('crate', 92), toy('ball', 64)],
  [figure(1, 200), figure(2, 170)],
  [toy('barrel', 88)],
  [toy('crate', 72), toy('crate', 100)],
  [figure(7, 190), toy('football', 56)],
  [figure(0, 200)],
];
