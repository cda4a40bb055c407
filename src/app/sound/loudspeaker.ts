import { Loudspeaker } from '../../audio/loudspeaker.ts';
import { Reader } from '../../audio/reader.ts';

/** The app has one of each, which `wireSound` keeps in step with Mute. */
export const loudspeaker = new Loudspeaker();
export const reader = new Reader();
