import type { Box } from '../../maths/box.ts';
import type { Shot } from '../../render/shot.ts';
import {
  ACTIONS,
  toQueueForm,
  type Action,
  type ActionType,
  type Card,
} from '../../scene/actions/registry.ts';
import type { MoveStyle } from '../../scene/choices.ts';
import { figureIn, thingsInAction, thingsInTrigger } from '../../scene/lookup.ts';
import { rowIn, type Row } from '../../scene/script/rows.ts';
import { scriptOf } from '../../scene/script/script.ts';
import type { Id, Rule, Scene, Stickman } from '../../scene/types.ts';
import type { Draft } from '../../state/draft.ts';
import { batch, derived, tracked } from '../../state/signals.ts';
import { actionSoFar, isWhole, newActionState } from '../drafts/action-state.ts';
import type { DraftValues } from '../drafts/form.ts';
import { newRuleState } from '../drafts/rule-state.ts';
import type { CardState, RuleState, StoryDraft } from '../drafts/states.ts';
import type { Tool } from '../tool.ts';
import { firstTypes, type ActionDraft } from './action-draft.ts';
import { cardDraft } from './card-draft.ts';
import { directTool } from './direct-tool.ts';
import { Forecast } from './forecast.ts';
import { begunIn } from './progress.ts';
import { QuickMove } from './quick-move.ts';
import { RuleDraft } from './rule-draft.ts';
import type { DirectHost } from './host.ts';

/** Direct: the chosen row and card, and whichever draft is open. */
export class DirectMode {
  @tracked quickMove?: QuickMove;
  /** The list that is open beside the stage. */
  @tracked list?: 'actions' | 'rules';
  /** The strip has been opened into rows for everybody. */
  @tracked isScriptOpen = false;
  /** What the stage shows while a card of the script is chosen. */
  @tracked moment?: Required<Pick<Shot, 'scene' | 'frame' | 'recent'>> & { readonly filmed?: Box };
  readonly forecast: Forecast;
  /** The chosen card, and whether it was chosen by its flag. */
  @tracked private chosenCard?: { id: Id; byFlag: boolean };
  @tracked private rowId?: Id;
  private readonly stylesAdded = new Map<Id, MoveStyle>();
  private readonly ownTool: Tool;

  constructor(private readonly editor: DirectHost) {
    this.forecast = new Forecast(editor);
    this.ownTool = directTool(editor, this);
  }

  @derived get ruleDraft(): RuleDraft | undefined {
    const draft = this.editor.drafts.openOf('rule');
    return draft && new RuleDraft(this.editor, draft, () => this.figure?.id);
  }

  @derived get actionDraft(): ActionDraft | undefined {
    const draft = this.editor.drafts.openOf('card');
    if (!draft) return this.ruleDraft?.actionDraft;
    return cardDraft(this.editor, draft, {
      after: (cardId) => this.forecast.after(cardId),
      committed: ({ figureId, action }) => {
        const made = actionSoFar(action);
        if (action.isNew && made.type === 'move_to') this.stylesAdded.set(figureId, made.style);
      },
    });
  }

  get tool(): Tool {
    return this.quickMove?.tool ?? this.ownTool;
  }

  /** In Play the story may have gone on to another scene, with figures of its own. */
  @derived get scene(): Scene {
    const { scene, playback } = this.editor;
    return playback && playback.scene.key !== scene.key ? playback.scene : scene;
  }

  /** Who is being directed: a figure, the narrator or the camera. */
  @derived get row(): Row | undefined {
    return rowIn(this.scene, this.rowId) ?? this.scene.stickmen[0];
  }

  @derived get figure(): Stickman | undefined {
    return figureIn(this.scene, this.row?.id);
  }

  @derived get card(): Card | undefined {
    return this.row?.queue.find(({ id }) => id === this.chosenCard?.id);
  }

  @derived get byFlag(): boolean {
    return this.chosenCard?.byFlag ?? false;
  }

  @derived get drafting(): boolean {
    return (this.quickMove ?? this.actionDraft ?? this.ruleDraft) !== undefined;
  }

  /** A card with words is open, and choosing who answers it is as good as Done. */
  @derived get isWritingLine(): boolean {
    const draft = this.actionDraft;
    return draft?.route.inRule === false && 'text' in ACTIONS[draft.type].fields;
  }

  /** The things that the open draft is about, or else the chosen figure. */
  get subjects(): Id[] {
    const trigger = this.ruleDraft?.trigger;
    const performerId = this.actionDraft?.performerId;
    const watched = trigger ? thingsInTrigger({ trigger }) : [];
    const acting = performerId ?? (watched.length === 0 ? this.figure?.id : undefined);
    const draft = this.actionDraft?.route.action.state;
    const actions = draft ? [actionSoFar(draft)] : (this.ruleDraft?.actions.map(toQueueForm) ?? []);
    const machines = actions.filter(({ type }) => ACTIONS[type].group === 'machines');
    return [
      ...watched,
      ...(acting === undefined ? [] : [acting]),
      ...machines.flatMap(thingsInAction),
    ];
  }

  /** How many of the chosen row's cards are done or running, and so cannot be changed. */
  @derived get lockedCount(): number {
    return this.lockedIn(this.row);
  }

  isLocked(cardId: Id): boolean {
    const entry = scriptOf(this.scene).get(cardId);
    if (!entry || entry.row === this.row) return (entry?.index ?? 0) < this.lockedCount;
    return entry.index < this.lockedIn(entry.row);
  }

  /** The chosen row's cards that were put by half made. */
  get unfinishedCards(): Draft<CardState>[] {
    return this.editor.drafts.here('card').filter(({ state }) => state.figureId === this.row?.id);
  }

  get unfinishedRules(): Draft<RuleState>[] {
    return this.editor.drafts.here('rule');
  }

  chooseRow(id: Id): void {
    this.after(() => (this.rowId = id));
  }

  chooseCard(id: Id | undefined, byFlag = false): void {
    this.after(() => {
      if (id === undefined || this.isLocked(id)) return;
      this.rowId = scriptOf(this.scene).get(id)?.row.id ?? this.rowId;
      this.chosenCard = { id, byFlag };
    });
  }

  showScript(isOpen: boolean): void {
    this.after(() => (this.isScriptOpen = isOpen));
  }

  showList(list: DirectMode['list']): void {
    // With a rule open, the child wants more actions for the rule.
    if (list === 'actions' && this.ruleDraft?.trigger) this.ruleDraft.offerActions();
    else this.after(() => (this.list = list));
  }

  /** The shortest way to add an action: Move To asks on the stage, and one with nothing to ask is just added. */
  begin(type: ActionType): void {
    const { row, editor, actionDraft, ruleDraft } = this;
    // A second tap on the same tile asks for the card that is already open.
    const open = actionDraft?.route.action.state;
    if (open?.isNew && open.type === type && !(open.isTouched && isWhole(open, editor.scene)))
      return;
    if (ruleDraft?.trigger) return ruleDraft.editAction(type);
    if (!row) return;
    this.after(() => {
      if (type === 'move_to') return this.beginQuickMove(row.id);
      const unfinished = this.unfinishedCards.find(
        ({ state: { action } }) => action.isNew && action.type === type,
      );
      if (unfinished) return this.carryOn(unfinished);
      this.newCard(undefined, type);
      this.actionDraft?.doneIfPlain();
      this.actionDraft?.askIfThatIsAll();
    });
  }

  /** Adds a card with no form to read: it has these values, and the usual ones for the rest. */
  addAtOnce(type: ActionType, values: DraftValues = {}): void {
    batch(() => {
      this.newCard(undefined, type);
      for (const [name, value] of Object.entries(values)) this.actionDraft?.fields.set(name, value);
      this.actionDraft?.done();
    });
  }

  /** Opens the action editor for a new card: before another, or at the end. */
  newCard(beforeId?: Id, type = firstTypes(this.row?.id, this.editor.toolbox)[0]): void {
    this.after(() => type && this.openCard(type, beforeId));
  }

  editCard(card: Action): void {
    if (this.isLocked(card.id)) return;
    this.after(() => {
      const unfinished = this.unfinishedCards.find(
        ({ state }) => !state.action.isNew && state.cardId === card.id,
      );
      if (unfinished) this.carryOn(unfinished);
      else this.openCard(card, card.id);
    });
  }

  editRule(rule?: Rule): void {
    this.after(() => {
      const unfinished = rule && this.unfinishedRules.find(({ state }) => state.ruleId === rule.id);
      this.list = 'rules';
      if (unfinished) this.carryOn(unfinished);
      else this.editor.drafts.begin(newRuleState(this.editor.scene, rule));
    });
  }

  /** Opens a card or a rule that was put by. */
  carryOn(draft: Draft<StoryDraft>): void {
    const { state } = draft;
    if (state.kind !== 'card' && state.kind !== 'rule') return;
    this.after(() => {
      if (!this.editor.drafts.carryOn(draft)) return;
      if (state.kind === 'rule') this.list = 'rules';
      else this.rowId = state.figureId;
    });
  }

  /** The child is back in Direct: what they were making when they left is open again. */
  welcomeBack(): void {
    const { drafts, scene } = this.editor;
    const { interrupted } = drafts;
    if (interrupted && interrupted.state.sceneKey === scene.key) this.carryOn(interrupted);
  }

  /** Closes the topmost thing that is open, and says whether there was one. */
  back(): boolean {
    const draft = this.quickMove ?? this.actionDraft ?? this.ruleDraft;
    if (draft) draft.cancel();
    else if (this.list ?? this.card) this.showList(undefined);
    else if (this.isScriptOpen && !this.editor.playback) this.showScript(false);
    else return false;
    return true;
  }

  /** Closes every panel. The open draft is committed or put by, and never lost. */
  closeAll(): void {
    batch(() => {
      this.editor.errands.end();
      this.editor.drafts.settle();
      this.quickMove = this.list = this.chosenCard = undefined;
    });
  }

  /** Another scene is on stage: its ids mean other things. */
  reset(): void {
    this.after(() => (this.rowId = this.moment = undefined));
    this.stylesAdded.clear();
  }

  private lockedIn(row: Row | undefined): number {
    const { playback } = this.editor;
    if (!playback) return 0;
    return playback.editable && row ? begunIn(playback.frame, row.id) : Infinity;
  }

  private after(change: () => void): void {
    batch(() => {
      this.closeAll();
      change();
    });
  }

  private beginQuickMove(figureId: Id): void {
    const { editor, stylesAdded } = this;
    const figure = figureIn(editor.scene, figureId);
    if (!figure) return;
    this.quickMove = new QuickMove(editor, figure, stylesAdded.get(figureId) ?? 'walk', (added) => {
      this.quickMove = undefined;
      if (added) stylesAdded.set(figureId, added);
    });
    this.quickMove.begin();
  }

  private openCard(start: Action | ActionType, cardId: Id | undefined): void {
    const { drafts, scene } = this.editor;
    const figureId = this.row?.id;
    if (figureId === undefined) return;
    const action = newActionState(start, [figureId]);
    drafts.begin({ kind: 'card', sceneKey: scene.key, figureId, cardId, action });
  }
}
