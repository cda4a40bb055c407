/** The noises of what a finger pokes or holds. */
import type { TouchedThingCue, TouchedVoiceCue } from '../../sim/events.ts';
import { band, hiss, tone, vary, type Note } from '../synth/sound.ts';
import { BODY_SOUNDS } from './body-sounds.ts';

export const TOUCH_SOUNDS: Readonly<Record<TouchedVoiceCue | TouchedThingCue, readonly Note[]>> = {
  giggle: vary(BODY_SOUNDS.laugh, { pitch: 1.3, stretch: 0.7 }),
  yelp: [tone([500, 900], 0.14, 0.2)],
  huh: [tone([300, 280, 440], 0.3, 0.18)],
  complain: [tone([420, 480, 300], 0.35, 0.2)],
  whee: [tone([500, 900, 700], 0.6, 0.18)],
  pop: [hiss(band(0.7, 2400, 900), 0.08, 0.7), tone([700, 200], 0.06, 0.3)],
  hop: [tone([330, 660], 0.12, 0.18)],
  wobble: [tone([180, 150], 0.3, 0.25, { wobble: { hz: 14, cents: 200 } })],
};
