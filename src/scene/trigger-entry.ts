import type { Words } from '../i18n/words.ts';
import type { IconName } from '../theme/icon-name.ts';
import type { Fields } from './fields.ts';

export interface TriggerEntry {
  readonly label: Words;
  readonly icon: IconName;
  /** What its `source_id` may name: a figure, a figure or a prop, a button, or nothing. */
  readonly source: 'figure' | 'thing' | 'button' | 'none';
  readonly fields: Fields;
  /** It happens only in a game. */
  readonly forGames?: boolean;
  /** One whole sentence, so that each language keeps its own word order. `what` is its first field's value. */
  sentence(parts: { who: string; what?: string; repeat?: boolean }): string;
}
