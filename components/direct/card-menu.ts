/** What can be done to a card. */
import { html, nothing, type TemplateResult } from 'lit';
import { stepFrom } from '../../src/editor/direct/script/moves.ts';
import { timelineOf } from '../../src/editor/direct/script/timeline.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import type { SceneCommand } from '../../src/scene/commands/command.ts';
import * as queue from '../../src/scene/commands/queue.ts';
import { offersSameTime } from '../../src/scene/script/same-time.ts';
import { newestIn, scriptOf, type Entry } from '../../src/scene/script/script.ts';
import type { Id } from '../../src/scene/types.ts';
import { orderIcons } from '../kit/icon.ts';
import { tile } from '../kit/tile.ts';
import { SAME_TIME_ICON } from './card-face.ts';
import { warningNote } from './warning.ts';

/** Makes the card start with the one that it goes by, or after it again. */
export function sameTimeCommand({ direct }: Editor, cardId: Id): SceneCommand | undefined {
  const script = scriptOf(direct.scene);
  return offersSameTime(script, cardId) && !direct.isLocked(cardId)
    ? queue.setSameTime(cardId, script.get(cardId)?.link?.how !== 'with')
    : undefined;
}

function sameTimeTile(editor: Editor, { card, link }: Entry, look: 'plain' | 'quiet') {
  const command = sameTimeCommand(editor, card.id);
  return tile(SAME_TIME_ICON, msg('Same time'), () => command && editor.apply(command), {
    look,
    class: 'same-time',
    pressed: link?.how === 'with',
    disabled: !command,
  });
}

/** The card that was added last, while Same time is offered beside it. */
export function justAdded(editor: Editor): Entry | undefined {
  const { scene, row, card } = editor.direct;
  const entry = scriptOf(scene).get(newestIn(scriptOf(scene)));
  return entry && entry.row === row && !card && sameTimeCommand(editor, entry.card.id)
    ? entry
    : undefined;
}

export const sameTimeOffer = (editor: Editor, entry: Entry): TemplateResult =>
  sameTimeTile(editor, entry, 'plain');

/** One place along in what is on show: the card's own row, or the whole script. */
export function stepCommand(
  editor: Editor,
  { card, row, index }: Entry,
  how: 'before' | 'after',
): SceneCommand | undefined {
  const { isScriptOpen, lockedCount } = editor.direct;
  if (!isScriptOpen) {
    const isStuck = how === 'before' ? index <= lockedCount : index === row.queue.length - 1;
    const beforeId = row.queue[index + (how === 'before' ? -1 : 2)]?.id;
    return isStuck ? undefined : queue.reorderAction(row.id, card.id, beforeId);
  }
  const timeline = timelineOf(editor);
  const placed = timeline.layout.cards.get(card.id);
  const place = placed && stepFrom(placed, timeline.othersThan(card.id), how);
  return place && queue.moveAction(card.id, place);
}

function playTile(editor: Editor, cardId: Id) {
  const start = timelineOf(editor).startOf(cardId);
  const play = () => start !== undefined && editor.playFrom(start - 1);
  const options = { look: 'solid', accent: 'play', disabled: start === undefined } as const;
  return tile('ph:play', msg('Play from here'), play, options);
}

/** `more` is whether its rarer tiles are shown, and the way to show them. */
export function cardMenu(
  editor: Editor,
  entry: Entry,
  more: { isOpen: boolean; open: () => void },
): TemplateResult {
  const { direct } = editor;
  const { card, row, link } = entry;
  const isTied = link !== undefined && !row.queue.some(({ id }) => id === link.leadId);
  const unlocked = row.queue.slice(direct.lockedCount).map(({ id }) => id);
  const [back, on] = orderIcons();
  const [sooner, later] = [
    stepCommand(editor, entry, 'before'),
    stepCommand(editor, entry, 'after'),
  ];
  const apply = (command?: SceneCommand) => () => command && editor.apply(command);
  const quiet = { look: 'quiet' } as const;
  const danger = { ...quiet, accent: 'danger' } as const;
  const warning = direct.forecast.warning(row.id, card);
  // A mend may move a card that has already been played.
  const mend = editor.playback ? undefined : editor.apply.bind(editor);
  const rare = [
    tile('ph:copy', msg('Copy'), apply(queue.copyAction(row.id, card.id)), {
      ...quiet,
      class: 'rare',
    }),
    tile('ph:columns-plus-left', msg('Add before'), () => direct.newCard(card.id), quiet),
    tile('ph:broom', msg('Clear all'), apply(queue.removeActions(row.id, unlocked)), danger),
  ];
  return html`${warning ? html`<div class="panel trouble">${warningNote(warning, mend)}</div>` : nothing}
    <div class="panel menu pops" role="group" aria-label=${msg('This card')}>
      <sm-strip>
        ${direct.isScriptOpen ? playTile(editor, card.id) : nothing}
        ${tile('ph:pencil-simple', msg('Change'), () => direct.editCard(card), { look: 'solid' })}
        ${tile(back, msg('Sooner'), apply(sooner), { ...quiet, disabled: !sooner })}
        ${tile(on, msg('Later'), apply(later), { ...quiet, disabled: !later })}
        ${sameTimeTile(editor, entry, 'quiet')}
        ${isTied && warning?.reason !== 'circle' ? tile('ph:scissors', msg('Do not wait'), apply(queue.setOnItsOwn(card.id)), quiet) : nothing}
        ${tile('ph:trash', msg('Remove'), apply(queue.removeActions(row.id, [card.id])), danger)}
        ${more.isOpen ? rare : tile('ph:dots-three', msg('More'), more.open, quiet)}
      </sm-strip>
    </div>`;
}
