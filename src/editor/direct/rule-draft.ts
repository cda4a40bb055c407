import { msg } from '../../i18n/words.ts';
import {
  toQueueForm,
  toRuleForm,
  type ActionType,
  type RuleAction,
} from '../../scene/actions/registry.ts';
import { addRule, replaceRule } from '../../scene/commands/rules.ts';
import { figureIn, thingsInTrigger } from '../../scene/lookup.ts';
import { TRIGGERS, type Trigger, type TriggerType } from '../../scene/triggers.ts';
import type { Id, Rule } from '../../scene/types.ts';
import { tracked } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import { candidates, pickThing } from '../errands/pick-thing.ts';
import { FieldsDraft, isAskedOnStage, type DraftValues } from './fields-draft.ts';

interface When {
  readonly type: TriggerType;
  readonly sourceId?: Id;
  readonly fields: FieldsDraft;
}

/** A rule being built: first its When, picked on the stage, then its actions. */
export class RuleDraft {
  @tracked when?: When;
  /** The list of triggers is showing, for a new rule or to change this one's. */
  @tracked choosingWhen: boolean;
  @tracked actions: readonly RuleAction[];
  private closed = false;

  constructor(
    private readonly editor: Editor,
    private readonly close: () => void,
    private readonly rule?: Rule,
  ) {
    this.choosingWhen = !rule;
    this.actions = rule?.actions ?? [];
    if (rule)
      this.when = this.whenOf(rule.trigger.type, rule.trigger.source_id, rule.trigger.params);
  }

  get trigger(): Trigger | undefined {
    if (!this.when) return undefined;
    const { type, sourceId, fields } = this.when;
    const kept = this.rule?.trigger.type === type ? this.rule.trigger : {};
    const source = sourceId === undefined ? {} : { source_id: sourceId };
    return { ...kept, type, ...source, params: fields.values } as Trigger;
  }

  get canFinish(): boolean {
    return this.when !== undefined && !this.choosingWhen && this.actions.length > 0;
  }

  changeWhen(): void {
    this.choosingWhen = true;
  }

  /** Asks on the stage who and what it is about. The old When stands until the new one is whole. */
  chooseWhen(type: TriggerType): void {
    const { source, fields } = TRIGGERS[type];
    const askTheRest = (sourceId?: Id) => {
      const when = this.whenOf(type, sourceId, {});
      const adopt = () => {
        this.when = when;
        this.choosingWhen = false;
      };
      const asked = Object.entries(fields).find(([, field]) => isAskedOnStage(field));
      if (asked) when.fields.ask(asked[0], adopt);
      else adopt();
    };
    if (source === 'none') {
      askTheRest();
      return;
    }
    const [only, ...others] = Object.values(candidates(this.editor.scene, source)).flat();
    if (only && others.length === 0) askTheRest(only.id);
    else {
      const hint = () => msg('Tap who the rule is about');
      this.editor.errands.start(
        pickThing(this.editor, { hint, wanted: source, chosen: askTheRest }),
      );
    }
  }

  /** Opens the action editor for a new action, or for the one at `index`. */
  editAction(typeOrIndex: ActionType | number): void {
    const index = typeof typeOrIndex === 'number' ? typeOrIndex : this.actions.length;
    const old = this.actions[index];
    const start = typeof typeOrIndex === 'string' ? typeOrIndex : old && toQueueForm(old);
    if (!start) return;
    const { trigger } = this;
    const suggested = [
      old?.target_id,
      this.actions.at(-1)?.target_id,
      ...(trigger ? thingsInTrigger({ trigger }) : []),
      this.editor.direct.figure?.id,
    ];
    this.editor.direct.openActionEditor({
      inRule: true,
      performerIds: suggested.filter((id) => id !== undefined),
      start,
      commit: (action, performerId) => {
        const actions = [...this.actions];
        const kept = Object.entries(old ?? {}).filter(([name]) => name !== 'target_id');
        actions[index] = { ...Object.fromEntries(kept), ...toRuleForm(action, performerId) };
        this.actions = actions;
      },
    });
  }

  removeAction(index: number): void {
    this.actions = this.actions.filter((_, at) => at !== index);
  }

  done(): void {
    const { trigger, actions, rule } = this;
    if (this.closed || !this.canFinish || !trigger) return;
    this.cancel();
    this.editor.apply(
      rule ? replaceRule({ ...rule, trigger, actions }) : addRule({ trigger, actions }),
    );
  }

  cancel(): void {
    this.closed = true;
    this.close();
  }

  private whenOf(type: TriggerType, sourceId: Id | undefined, values: DraftValues): When {
    const subject = () => ({ id: sourceId, figure: figureIn(this.editor.scene, sourceId) });
    return {
      type,
      sourceId,
      fields: new FieldsDraft(this.editor, TRIGGERS[type].fields, values, subject),
    };
  }
}
