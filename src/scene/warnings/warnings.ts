/** What can be seen not to work from the cards and rules alone. The forecast finds the rest. */
import { msg } from '../../i18n/words.ts';
import { perObject } from '../../maths/memory.ts';
import { ACTIONS, suits, type Action, type RuleAction } from '../actions/registry.ts';
import type { MessageColour } from '../choices.ts';
import { removeActions, reorderAction } from '../commands/queue.ts';
import { isGame } from '../game/parts.ts';
import { figureIn, propIn } from '../lookup.ts';
import { bodyOf } from '../props.ts';
import { rowsOf, type Row } from '../script/rows.ts';
import { scriptOf } from '../script/script.ts';
import { TRIGGERS } from '../triggers.ts';
import type { Id, Rule, Scene, Stickman } from '../types.ts';
import { shotsOfNothing } from './filming.ts';
import { cardsUnseen } from './hidden.ts';
import { actionsAfterLeaving, cardsAfterLeaving } from './leaving.ts';
import { idleMachineCards } from './machines.ts';
import type { Reason, Warning } from './reasons.ts';
import { cardsPlayed, sendingIn, type Sending } from './sending.ts';
import { brokenLinks } from './turns.ts';

function whyUnheard({ written, sent }: Sending, colour: MessageColour, listenerId?: Id): Reason {
  if (sent.reach(colour, listenerId)) return 'too_few';
  if (written.reach(colour, listenerId)) return 'never_sent';
  return written.reach(colour, undefined) ? 'own_message' : 'no_sender';
}

function afterRepeat({ id, queue }: Row, repeat: Action): Warning {
  const endsInRepeat = queue.at(-1)?.type === 'repeat';
  const command = endsInRepeat ? removeActions(id, [repeat.id]) : reorderAction(id, repeat.id);
  return { reason: 'after_repeat', mend: { label: () => msg('Put Repeat last'), command } };
}

function* ofCards(row: Row, sending: Sending): Generator<[Id, Warning]> {
  const played = cardsPlayed(row.queue);
  for (const card of played) {
    if (card.type !== 'wait_for_message') continue;
    const { id, colour } = card;
    // One behind a wait that never ends is marked only for a fault of its own.
    if (sending.unanswered.has(id) || !sending.written.reach(colour, row.id))
      yield [id, { reason: whyUnheard(sending, colour, row.id) }];
  }
  const last = played.at(-1);
  if (last?.type !== 'repeat') return;
  for (const { id } of row.queue.slice(played.length)) yield [id, afterRepeat(row, last)];
}

function* cardsUnsuited(figure: Stickman): Generator<[Id, Warning]> {
  for (const { id, type } of figure.queue) {
    if (suits(type, figure)) continue;
    const mend = { label: () => msg('Remove'), command: removeActions(figure.id, [id]) };
    yield [id, { reason: 'wrong_body', mend }];
  }
}

function* ofRules(scene: Scene, sending: Sending): Generator<[Id, Warning]> {
  const hasGame = isGame(scene);
  const ifUnheard = (colour: MessageColour, listenerId?: Id) =>
    sending.sent.reach(colour, listenerId) ? undefined : whyUnheard(sending, colour, listenerId);

  function ofWhen({ trigger }: Rule): Reason | undefined {
    if (trigger.type === 'message') return ifUnheard(trigger.params.colour);
    return TRIGGERS[trigger.type].forGames && !hasGame ? 'no_game' : undefined;
  }

  function ofAction({ type, target_id, params }: RuleAction): Reason | undefined {
    if (type === 'wait_for_message') return ifUnheard(params.colour, target_id);
    if (!suits(type, figureIn(scene, target_id) ?? {})) return 'wrong_body';
    if (ACTIONS[type].forGames && !hasGame) return 'no_game';
    const launched = type === 'launch' && propIn(scene, target_id);
    return launched && bodyOf(launched) !== 'loose' ? 'cannot_fly' : undefined;
  }

  for (const rule of scene.rules.filter(({ enabled = true }) => enabled)) {
    const reason = ofWhen(rule);
    if (reason) yield [rule.id, { reason }];
    for (const action of rule.actions) {
      const reason = ofAction(action);
      if (reason) yield [action.id, { reason }];
    }
    yield* actionsAfterLeaving(rule);
  }
}

/** By the id of a card, of a rule's action or, for its When, of a rule. */
export const warningsIn = perObject((scene: Scene): ReadonlyMap<Id, Warning> => {
  const sending = sendingIn(scene);
  return new Map([
    ...shotsOfNothing(scene),
    ...idleMachineCards(scene),
    ...brokenLinks(scriptOf(scene)),
    ...scene.stickmen.flatMap((figure) => [
      ...cardsUnseen(scene, figure),
      ...cardsUnsuited(figure),
    ]),
    ...cardsAfterLeaving(scriptOf(scene)),
    ...rowsOf(scene).flatMap((row) => [...ofCards(row, sending)]),
    ...ofRules(scene, sending),
  ]);
});

export interface RuleWarnings {
  readonly when?: Warning;
  /** One place for each action. */
  readonly actions: readonly (Warning | undefined)[];
}

export function warningsOfRule(scene: Scene, rule: Rule): RuleWarnings {
  const warnings = warningsIn(scene);
  return { when: warnings.get(rule.id), actions: rule.actions.map(({ id }) => warnings.get(id)) };
}

export const ruleHasWarning = (scene: Scene, rule: Rule): boolean =>
  [rule, ...rule.actions].some(({ id }) => warningsIn(scene).has(id));
