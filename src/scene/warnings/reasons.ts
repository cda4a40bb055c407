import { msg, type Words } from '../../i18n/words.ts';
import type { IconName } from '../../theme/icon-name.ts';
import type { SceneCommand } from '../commands/command.ts';

interface ReasonEntry {
  readonly icon: IconName;
  /** What is wrong and, where it is not plain, what to do about it. */
  readonly text: Words;
}

/** Why a card, or a part of a rule, will not do what it says. */
export const REASONS = {
  blocked: { icon: 'ph:prohibit', text: () => msg('Something is in the way.') },
  no_ledge: { icon: 'ph:prohibit', text: () => msg('There is no ledge that they can climb.') },
  no_other_size: { icon: 'ph:prohibit', text: () => msg('They cannot change size any more here.') },
  no_partner: {
    icon: 'ph:prohibit',
    text: () => msg('The other figure will be gone, flopped or out of reach.'),
  },
  missing: { icon: 'ph:question', text: () => msg('The thing will not be there.') },
  fell_off: { icon: 'ph:arrow-fat-lines-down', text: () => msg('They will fall off the stage!') },
  falls: { icon: 'ph:arrow-fat-down', text: () => msg('They will fall on the way.') },
  falls_short: { icon: 'ph:arrow-fat-down', text: () => msg('It will not get there.') },
  after_repeat: {
    icon: 'ph:warning',
    text: () => msg('This card comes after Repeat, so it never gets a turn.'),
  },
  after_leaving: {
    icon: 'ph:warning',
    text: () => msg('This comes after Go to scene, so the scene is over by then.'),
  },
  unseen: {
    icon: 'ph:eye-slash',
    text: () => msg('They are hidden now. Let them appear or walk on first.'),
  },
  wrong_body: {
    icon: 'ph:prohibit',
    text: () => msg('This figure cannot do that, so it is skipped.'),
  },
  not_together: {
    icon: 'ph:warning',
    text: () => msg('They cannot do both at once, so this card waits.'),
  },
  nothing_to_film: {
    icon: 'ph:warning',
    text: () => msg('This films the next card, and there is none yet.'),
  },
  circle: {
    icon: 'ph:warning',
    text: () => msg('These cards wait for each other, so one goes out of turn.'),
  },
  no_sender: {
    icon: 'ph:warning',
    text: () => msg('Nobody sends this message yet. It needs a Send card.'),
  },
  own_message: {
    icon: 'ph:warning',
    text: () => msg('They cannot hear their own message. Give somebody else a Send card.'),
  },
  too_few: {
    icon: 'ph:warning',
    text: () => msg('This message is used up by then. Send it once more.'),
  },
  never_sent: {
    icon: 'ph:warning',
    text: () => msg('The Send for this message never gets its turn.'),
  },
  too_soon: {
    icon: 'ph:warning',
    text: () => msg('The message comes before they start to wait, so they miss it.'),
  },
  cannot_fly: {
    icon: 'ph:warning',
    text: () => msg('This thing cannot fly. Choose one that can move, like a ball.'),
  },
  nothing_to_switch: {
    icon: 'ph:warning',
    text: () => msg('This has no motor now. Choose another machine.'),
  },
  no_game: {
    icon: 'ph:warning',
    text: () => msg('This only works in a game. Make a figure the Hero first.'),
  },
} as const satisfies Record<string, ReasonEntry>;

export type Reason = keyof typeof REASONS;

export interface Warning {
  readonly reason: Reason;
  /** Where one tap can put it right. */
  readonly mend?: { readonly label: Words; readonly command: SceneCommand };
}
