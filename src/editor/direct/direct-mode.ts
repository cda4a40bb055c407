import type { Action, ActionType } from '../../scene/actions/registry.ts';
import type { MoveStyle } from '../../scene/choices.ts';
import { addAction, replaceAction } from '../../scene/commands/queue.ts';
import { figureIn, thingsInTrigger } from '../../scene/lookup.ts';
import type { Id, Rule, Stickman } from '../../scene/types.ts';
import { derived, tracked } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import { ActionDraft, type ActionRoute } from './action-draft.ts';
import { directTool } from './direct-tool.ts';
import { Foresight } from './foresight.ts';
import { QuickMove } from './quick-move.ts';
import { RuleDraft } from './rule-draft.ts';

/** Direct: the chosen figure and card, and whichever draft is open. */
export class DirectMode {
  @tracked quickMove?: QuickMove;
  @tracked actionDraft?: ActionDraft;
  @tracked ruleDraft?: RuleDraft;
  /** The list that is open beside the stage. */
  @tracked list?: 'actions' | 'rules';
  readonly foresight: Foresight;
  /** The chosen card, and whether it was chosen by its flag. */
  @tracked private chosenCard?: { id: Id; byFlag: boolean };
  @tracked private figureId?: Id;
  private readonly stylesAdded = new Map<Id, MoveStyle>();
  private readonly ownTool: Tool;

  constructor(private readonly editor: Editor) {
    this.foresight = new Foresight(editor);
    this.ownTool = directTool(editor);
  }

  get tool(): Tool {
    return this.quickMove?.tool ?? this.ownTool;
  }

  @derived get figure(): Stickman | undefined {
    return figureIn(this.editor.scene, this.figureId) ?? this.editor.scene.stickmen[0];
  }

  @derived get card(): Action | undefined {
    return this.figure?.queue.find(({ id }) => id === this.chosenCard?.id);
  }

  @derived get byFlag(): boolean {
    return this.chosenCard?.byFlag ?? false;
  }

  @derived get drafting(): boolean {
    return (this.quickMove ?? this.actionDraft ?? this.ruleDraft) !== undefined;
  }

  /** The things that the open draft is about, or else the chosen figure. */
  get subjects(): Id[] {
    const trigger = this.ruleDraft?.trigger;
    const performerId = this.actionDraft?.performerId;
    const watched = trigger ? thingsInTrigger({ trigger }) : [];
    const acting = performerId ?? (watched.length === 0 ? this.figure?.id : undefined);
    return acting === undefined ? watched : [...watched, acting];
  }

  /** How many of the chosen figure's cards are done or running, and so cannot be changed. */
  @derived get lockedCount(): number {
    const { playback } = this.editor;
    if (!playback) return 0;
    const frame = playback.frame.figures.find(({ id }) => id === this.figure?.id);
    if (!frame || !playback.editable) return Infinity;
    return frame.queueIndex + (frame.busy ? 1 : 0);
  }

  isLocked(actionId: Id): boolean {
    return (this.figure?.queue.findIndex(({ id }) => id === actionId) ?? 0) < this.lockedCount;
  }

  chooseFigure(id: Id): void {
    this.closeAll();
    this.figureId = id;
  }

  chooseCard(id: Id | undefined, byFlag = false): void {
    this.closeAll();
    this.chosenCard = id === undefined || this.isLocked(id) ? undefined : { id, byFlag };
  }

  showList(list: DirectMode['list']): void {
    this.closeAll();
    this.list = list;
  }

  /** The shortest way to add an action: Move To asks on the stage, and one with nothing to ask is just added. */
  begin(type: ActionType): void {
    const { figure, editor } = this;
    // With a rule open, the child means it for the rule.
    if (this.ruleDraft?.when) return this.ruleDraft.editAction(type);
    if (!figure) return;
    this.closeAll();
    if (type === 'move_to') {
      this.quickMove = new QuickMove(
        editor,
        figure,
        this.stylesAdded.get(figure.id) ?? 'walk',
        () => {
          this.quickMove = undefined;
        },
      );
      this.quickMove.begin();
      return;
    }
    this.newCard(undefined, type);
    this.actionDraft?.doneIfPlain();
  }

  /** Opens the action editor for a new card: before another, or at the end. */
  newCard(beforeId?: Id, start: ActionType = 'move_to'): void {
    this.openForQueue({ start, beforeId }, (figureId, action) => {
      this.addToQueue(figureId, action, beforeId);
    });
  }

  editCard(start: Action): void {
    if (this.isLocked(start.id)) return;
    this.openForQueue({ start }, (figureId, action) => {
      this.editor.apply(replaceAction(figureId, action));
    });
  }

  addToQueue(figureId: Id, action: Action, beforeId?: Id): void {
    if (action.type === 'move_to') this.stylesAdded.set(figureId, action.style);
    this.editor.apply(addAction(figureId, action, beforeId));
  }

  editRule(rule?: Rule): void {
    this.showList('rules');
    const close = () => {
      this.ruleDraft = undefined;
    };
    this.ruleDraft = new RuleDraft(this.editor, close, rule);
  }

  openActionEditor(route: Omit<ActionRoute, 'close'>): void {
    const close = () => {
      this.actionDraft = undefined;
    };
    this.actionDraft = new ActionDraft(this.editor, { ...route, close });
  }

  /** Closes the topmost thing that is open, and says whether there was one. */
  back(): boolean {
    const draft = this.quickMove ?? this.actionDraft ?? this.ruleDraft;
    if (draft) draft.cancel();
    else if (this.list ?? this.card) this.showList(undefined);
    else return false;
    return true;
  }

  closeAll(): void {
    this.editor.errands.end();
    this.quickMove = this.actionDraft = this.ruleDraft = this.list = this.chosenCard = undefined;
  }

  /** Another scene is on stage: its ids mean other things. */
  reset(): void {
    this.closeAll();
    this.figureId = undefined;
    this.stylesAdded.clear();
  }

  private openForQueue(
    route: Pick<ActionRoute, 'start' | 'beforeId'>,
    commit: (figureId: Id, action: Action) => void,
  ): void {
    const figureId = this.figure?.id;
    if (figureId === undefined) return;
    this.closeAll();
    this.openActionEditor({
      ...route,
      inRule: false,
      performerIds: [figureId],
      commit(action) {
        commit(figureId, action);
      },
    });
  }
}
