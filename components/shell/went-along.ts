import { numberText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import type { Loss } from '../../src/scene/went-along.ts';
import type { Toast } from '../kit/toast.ts';

const MOST_LISTED = 4;

/** The one way of saying what went along with a removal. */
export function wentAlongToast(losses: readonly Loss[], bringBack: () => void): Toast {
  const listed = losses.length > MOST_LISTED + 1 ? losses.slice(0, MOST_LISTED) : losses;
  const more = numberText(losses.length - listed.length);
  return {
    icon: 'ph:link-break',
    text: msg('This went with it:'),
    lines: [
      ...listed.map((loss) => loss()),
      ...(listed === losses ? [] : [msg(str`and ${more} more`)]),
    ],
    action: { icon: 'ph:arrow-u-up-left', label: msg('Bring it back'), run: bringBack },
  };
}
