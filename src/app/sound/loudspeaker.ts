import { Loudspeaker } from '../../audio/loudspeaker.ts';
import type { Moment } from '../../audio/moment.ts';
import { Reader } from '../../audio/reader.ts';
import type { ReadAloud } from './read-aloud.ts';

/** Has the device read the bubbles out, in place of babble, while that is switched on. */
class ReadingLoudspeaker extends Loudspeaker {
  readAloud?: ReadAloud;

  override follow(moment: Moment): void {
    super.follow({ ...moment, readAloud: this.readAloud?.isOn });
    this.readAloud?.follow(moment);
  }

  override hush(): void {
    super.hush();
    this.readAloud?.hush();
  }
}

/** The app has one of each, for Play and for the show. `wireSound` has them follow the settings. */
export const loudspeaker = new ReadingLoudspeaker();
export const reader = new Reader();
