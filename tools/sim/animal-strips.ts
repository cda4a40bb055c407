/** The strips of an animal on the move, and at its cards. */
import { act, go, hill, LEVEL, PARTNER_ID, PICK_UP, piece, PROP_ID, type Strip } from './strips.ts';

const ball = [{ kind: 'ball', position: { x: 240, y: -32 } }] as const;
const partner = { position: { x: 280, y: 0 } };

export const ANIMAL_STRIPS: Readonly<Record<string, Strip>> = {
  'four-walk': { species: 'goat', queue: [go(2000)], from: 60, every: 3 },
  'four-gallop': { species: 'dog', queue: [go(2000, 'run')], from: 60, every: 3 },
  'four-steps': {
    species: 'goat',
    queue: [go(900)],
    terrain: hill('step', 256),
    from: 10,
    every: 12,
  },
  'four-turn': { species: 'cat', queue: [go(-300)], from: 0, every: 2 },
  'four-dance': { species: 'pig', queue: [act('dance', 4)], from: 10, every: 19 },
  'four-toss': {
    species: 'dog',
    queue: [PICK_UP, { type: 'throw', target: { x: 900, y: 0 } }],
    props: ball,
    from: 20,
    every: 10,
  },
  'four-kick': {
    species: 'goat',
    queue: [{ type: 'kick', prop_id: PROP_ID }],
    props: ball,
    from: 22,
    every: 6,
    wide: 1.4,
  },
  'four-climb': {
    species: 'fox',
    queue: [{ type: 'climb' }],
    terrain: [LEVEL, piece('ground', 200, -260, 600, 260)],
    from: 40,
    every: 8,
  },
  'four-butt': {
    species: 'goat',
    queue: [{ type: 'push', other_id: PARTNER_ID }],
    partner,
    from: 20,
    every: 6,
  },
};
