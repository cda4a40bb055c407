import { msg } from '../../i18n/words.ts';
import { toQueueForm, type ActionType, type RuleAction } from '../../scene/actions/registry.ts';
import { figureIn, propIn, ruleIn, thingsInTrigger } from '../../scene/lookup.ts';
import { TRIGGERS, type Trigger, type TriggerType } from '../../scene/triggers.ts';
import type { Id } from '../../scene/types.ts';
import { warningsOfRule, type RuleWarnings } from '../../scene/warnings/warnings.ts';
import { Draft, partOf, type Cell } from '../../state/draft.ts';
import { batch, derived, tracked } from '../../state/signals.ts';
import { newActionState, type ActionState } from '../drafts/action-state.ts';
import { isUnchanged, ruleCommand, withActionSettled } from '../drafts/commit.ts';
import { newForm, type Form } from '../drafts/form.ts';
import { triggerOf, withEditedAction, withoutEditing } from '../drafts/rule-state.ts';
import type { RuleState } from '../drafts/states.ts';
import { candidates, pickThing } from '../errands/pick-thing.ts';
import type { EditorParts } from '../parts.ts';
import { ActionDraft } from './action-draft.ts';
import { FieldsDraft, isAskedOnStage } from './fields-draft.ts';

/** What a closed action editor reads, for the moment before it leaves the page. */
const NO_ACTION = newActionState('wait', []);

/** What the rule editor reads and does: first the When, picked on the stage, then the actions. */
export class RuleDraft {
  /** The list that the child has asked for in place of the rule, or under it. */
  @tracked private asked?: 'triggers' | 'actions';

  constructor(
    private readonly parts: EditorParts,
    private readonly draft: Draft<RuleState>,
    private readonly chosenFigureId: () => Id | undefined,
  ) {}

  get actions(): readonly RuleAction[] {
    return this.draft.state.actions;
  }

  get trigger(): Trigger | undefined {
    return triggerOf(this.draft.state, this.parts.document.scene);
  }

  get whenFields(): FieldsDraft | undefined {
    const { when } = this.draft.state;
    if (!when) return undefined;
    const form = partOf(
      this.draft,
      (state) => (state.when ?? when).form,
      (state, changed) => ({ ...state, when: { ...when, form: changed } }),
    );
    return this.fieldsOf(when.type, when.sourceId, form);
  }

  get choosingWhen(): boolean {
    return this.asked === 'triggers' || !this.draft.state.when;
  }

  get choosingAction(): boolean {
    return this.asked === 'actions' || this.actions.length === 0;
  }

  get canFinish(): boolean {
    return this.trigger !== undefined && this.actions.length > 0;
  }

  /** Those that the rule would have if it were done now. */
  @derived get warnings(): RuleWarnings | undefined {
    const [{ state }, { scene }] = [this.draft, this.parts.document];
    const done = ruleCommand(state, scene)?.run(scene);
    if (!done?.ok) return undefined;
    const rule = ruleIn(done.value, state.ruleId) ?? done.value.rules.at(-1);
    return rule && warningsOfRule(done.value, rule);
  }

  @derived private get editedIndex(): number | undefined {
    return this.draft.state.editing?.index;
  }

  @derived get actionDraft(): ActionDraft | undefined {
    const { draft, editedIndex: index, parts } = this;
    if (index === undefined) return undefined;
    const isOpen = () => parts.drafts.open === draft && this.editedIndex === index;
    const action: Cell<ActionState> = partOf(
      draft,
      ({ editing }) => editing?.action ?? NO_ACTION,
      (state, changed) => (isOpen() ? { ...state, editing: { index, action: changed } } : state),
    );
    return new ActionDraft(parts, {
      inRule: true,
      action,
      isOpen,
      subject(id) {
        const { scene } = parts.document;
        const figure = figureIn(scene, id);
        return { id, figure, from: (figure ?? propIn(scene, id))?.position };
      },
      commit: () => draft.change(withEditedAction(draft.state, parts.document.scene)),
      discard: () => draft.change(withoutEditing(draft.state)),
    });
  }

  changeWhen(): void {
    this.asked = 'triggers';
  }

  /** Shows every action that the rule could have next, unless one is still half made. */
  offerActions(): void {
    const settled = withActionSettled(this.draft.state, this.parts.document);
    if (settled) this.draft.change(settled);
    this.asked = 'actions';
  }

  /** Asks on the stage who and what it is about. The old When stands until the new one is whole. */
  chooseWhen(type: TriggerType): void {
    const { source, fields } = TRIGGERS[type];
    const askTheRest = (sourceId?: Id) => {
      const form = new Draft(newForm(fields, {}));
      const adopt = () => {
        this.draft.change({ ...this.draft.state, when: { type, sourceId, form: form.state } });
        this.asked = undefined;
      };
      const asked = Object.entries(fields).find(([, field]) => isAskedOnStage(field));
      if (asked) this.fieldsOf(type, sourceId, form).ask(asked[0], adopt);
      else adopt();
    };
    if (source === 'none') return askTheRest();
    const [only, ...others] = Object.values(candidates(this.parts.document.scene, source)).flat();
    if (only && others.length === 0) return askTheRest(only.id);
    const hint = () => msg('Tap who the rule is about');
    this.parts.errands.start(pickThing(this.parts, { hint, wanted: source, chosen: askTheRest }));
  }

  /** Opens the action editor for a new action, or for the one at `index`. */
  editAction(typeOrIndex: ActionType | number): void {
    const isType = typeof typeOrIndex === 'string';
    const state = withActionSettled(this.draft.state, this.parts.document);
    this.asked = undefined;
    // An action that is half made becomes the one asked for, and keeps what it had.
    if (!state) return isType ? this.actionDraft?.setType(typeOrIndex) : undefined;
    const index = isType ? state.actions.length : typeOrIndex;
    const old = state.actions[index];
    const start = isType ? typeOrIndex : old && toQueueForm(old);
    if (!start) return;
    const { trigger } = this;
    const suggested = [
      old?.target_id,
      state.actions.at(-1)?.target_id,
      ...(trigger ? thingsInTrigger({ trigger }) : []),
      this.chosenFigureId(),
    ].filter((id) => id !== undefined);
    this.draft.change({ ...state, editing: { index, action: newActionState(start, suggested) } });
    this.actionDraft?.askIfForMachine();
  }

  removeAction(index: number): void {
    const { state } = this.draft;
    this.draft.change({ ...state, actions: state.actions.filter((_, at) => at !== index) });
  }

  done(): void {
    const { document, drafts } = this.parts;
    if (drafts.open !== this.draft) return;
    if (isUnchanged(this.draft.state, document.scene)) return drafts.discard();
    const command = ruleCommand(this.draft.state, document.scene);
    // A rule that is refused stays open, so that nothing in it is lost.
    if (command) batch(() => document.apply(command) ?? drafts.discard());
  }

  /** Cancel goes back one screen: from the list of triggers to the rule, and only then out of it. */
  cancel(): void {
    const { drafts } = this.parts;
    if (this.asked === 'triggers' && this.draft.state.when) this.asked = undefined;
    else if (drafts.open === this.draft) drafts.discard();
  }

  private fieldsOf(type: TriggerType, id: Id | undefined, form: Cell<Form>): FieldsDraft {
    const subject = () => ({ id, figure: figureIn(this.parts.document.scene, id) });
    return new FieldsDraft(this.parts, TRIGGERS[type].fields, form, subject);
  }
}
