/** What a card shows and says, in the strip and in the script alike. */
import { html, nothing } from 'lit';
import { timelineOf } from '../../src/editor/direct/script/timeline.ts';
import type { Wait } from '../../src/editor/direct/script/waits.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { secondsText } from '../../src/i18n/format.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { delayOf } from '../../src/scene/actions/order.ts';
import { likenessOf } from '../../src/scene/cast.ts';
import { figureIn, thingsInAction } from '../../src/scene/lookup.ts';
import { isCrowdedOut } from '../../src/scene/script/same-time.ts';
import { scriptOf, type Entry } from '../../src/scene/script/script.ts';
import { actionPhrase, nameOf, wordsOf } from '../../src/scene/summary.ts';
import type { Id, Scene } from '../../src/scene/types.ts';
import { REASONS } from '../../src/scene/warnings/reasons.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';
import { emblem } from './rows.ts';

/** How a card hangs on another, or on the clock. */
export interface Tie {
  readonly icon: IconName;
  readonly text: string;
  /** Whose the other card is, unless it is of the same row. */
  readonly rowId?: Id;
}

export const SAME_TIME_ICON = 'ph:rows';

function tieOfWait(scene: Scene, wait: Wait): Tie {
  if (wait === 'never') return { icon: 'ph:prohibit', text: msg('Never starts') };
  if (wait === 'own') return { icon: 'ph:hourglass', text: msg('Waits its turn') };
  const name = nameOf(scene, wait.row.id);
  return { icon: 'ph:hourglass', text: msg(str`Waits for ${name}`), rowId: wait.row.id };
}

/** None for a card that simply follows the one before it. */
function tieOfLink(scene: Scene, entry: Entry): Tie | undefined {
  const { link, row } = entry;
  const lead = link && scriptOf(scene).get(link.leadId);
  if (!lead || !entry.isPlayed || isCrowdedOut(scriptOf(scene), entry)) return undefined;
  if (lead.row === row)
    return link.how === 'with' ? { icon: SAME_TIME_ICON, text: msg('Same time') } : undefined;
  const [name, rowId] = [nameOf(scene, lead.row.id), lead.row.id];
  return link.how === 'with'
    ? { icon: SAME_TIME_ICON, text: msg(str`With ${name}`), rowId }
    : { icon: 'ph:clock-clockwise', text: msg(str`After ${name}`), rowId };
}

function tieOfDelay({ card }: Entry): Tie | undefined {
  const seconds = delayOf(card);
  if (!seconds) return undefined;
  const time = secondsText(seconds, 'short');
  return { icon: 'ph:hourglass-medium', text: msg(str`${time} later`) };
}

export function faceOf(editor: Editor, entry: Entry) {
  const { direct, story } = editor;
  const { scene } = direct;
  const { card, row } = entry;
  const { waits, played } = timelineOf(editor);
  const phrase = actionPhrase({ story, scene }, card);
  const warning = direct.forecast.warning(row.id, card);
  const trouble = warning && REASONS[warning.reason];
  const wait = waits.get(card.id);
  const delay = tieOfDelay(entry);
  const tie = wait ? tieOfWait(scene, wait) : tieOfLink(scene, entry);
  const isRunning = played.running.has(card.id);
  const isChosen = direct.card === card;
  const figure = figureIn(scene, row.id);
  const [thingId] = thingsInAction(card);
  const picture =
    card.type === 'pose' && figure
      ? html`<sm-picture
          .subject=${{ kind: 'figure', ...likenessOf(figure), crop: 'whole', pose: card.pose } as const}
          width="42"
        ></sm-picture>`
      : icon(phrase.icon ?? 'ph:sparkle', isChosen || isRunning ? undefined : phrase.colour);
  return {
    text: phrase.text,
    /** Beside its picture, a line needs only its words. */
    shortText: 'text' in card ? wordsOf(card) : phrase.text,
    description:
      trouble?.text() ??
      ([tie?.text, delay?.text, 'recording' in card && msg('Your voice')]
        .filter(Boolean)
        .join('. ') ||
        undefined),
    picture: html`<span class="picture"
      >${picture}${thingId === undefined ? nothing : emblem(scene, thingId, 26)}</span
    >`,
    sign: trouble ? html`<span class="corner warning">${icon(trouble.icon)}</span>` : nothing,
    classes: `${trouble ? 'warned' : ''} ${wait ? 'waits' : ''}`,
    /** There is room for one, and the form shows a delay too. */
    tie: tie ?? delay,
    isWaiting: wait !== undefined,
    isRunning,
    isChosen,
  };
}

/** Where there is little room, the sign and the name say it. */
export function tieTag(scene: Scene, { icon: picture, text, rowId }: Tie, isBrief = false) {
  const words = isBrief && rowId !== undefined ? nameOf(scene, rowId) : text;
  return html`<span class="tie"
    >${icon(picture)}<span data-words=${words}></span
    >${rowId === undefined ? nothing : emblem(scene, rowId, 18)}</span
  >`;
}
