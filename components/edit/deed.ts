import type { TemplateResult } from 'lit';
import { msg } from '../../src/i18n/words.ts';
import { tile } from '../kit/tile.ts';

/** A tile as data, so that it can be counted and placed before it is drawn. */
export type Deed = Parameters<typeof tile>;

export const deed = (...parts: Deed): Deed => parts;

export const tilesOf = (deeds: readonly Deed[]): TemplateResult[] =>
  deeds.map((parts) => tile(...parts));

/** What a drag does, in two taps. */
export const newSpot = (ask: () => void): Deed => deed('ph:map-pin', msg('New spot'), ask);

/** Left stays on the left where words run the other way. */
export const leftAndRight = (left: Deed, right: Deed): Deed[] =>
  document.dir === 'rtl' ? [right, left] : [left, right];
