import { msg, type Words } from '../../src/i18n/words.ts';
import type { Finish } from '../../src/scene/measuring/instruments.ts';
import type { IconName } from '../../src/theme/icon-name.ts';

export const FINISH_SIGNS: Readonly<Record<Finish, { icon: IconName; label: Words }>> = {
  landing: { icon: 'ph:arrow-line-down', label: () => msg('It lands') },
  line: { icon: 'ph:flag-checkered', label: () => msg('It crosses the line') },
  rest: { icon: 'ph:stop-circle', label: () => msg('It stops moving') },
};
