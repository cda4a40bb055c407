import { msg } from '../../i18n/words.ts';
import {
  ACTION_TYPES,
  ACTIONS,
  fitsQueue,
  type Action,
  type ActionType,
} from '../../scene/actions/registry.ts';
import { figureIn, propIn } from '../../scene/lookup.ts';
import type { Id } from '../../scene/types.ts';
import { tracked } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import { pickThing } from '../errands/pick-thing.ts';
import {
  FieldsDraft,
  isAskedOnStage,
  type DraftSubject,
  type DraftValues,
} from './fields-draft.ts';
import { stopsOf } from './waypoints.ts';

/** Where an action is going: every way into the action editor is one of these. */
export interface ActionRoute {
  readonly inRule: boolean;
  /** Who acts. In a rule it is only the first suggestion. */
  readonly performerIds: readonly Id[];
  /** The action being changed, or the type of a new one. */
  readonly start: Action | ActionType;
  /** In a queue, the card that it stands before. */
  readonly beforeId?: Id;
  commit(action: Action, performerId: Id | undefined): void;
  close(): void;
}

export const typesOffered = (inRule: boolean): ActionType[] =>
  ACTION_TYPES.filter((type) => (inRule ? !ACTIONS[type].queueOnly : fitsQueue(type)));

/** These mean the same in every action that has them, so they survive a change of type. */
const CARRIED_OVER = ['target', 'text', 'prop_id'];

/** An action being added or changed. Nothing reaches the scene before `done`. */
export class ActionDraft {
  @tracked type: ActionType;
  @tracked fields: FieldsDraft;
  @tracked private performerIds: readonly Id[];
  private readonly byType = new Map<ActionType, FieldsDraft>();
  private closed = false;

  constructor(
    private readonly editor: Editor,
    readonly route: ActionRoute,
  ) {
    const { start, performerIds } = route;
    this.performerIds = performerIds;
    this.type = typeof start === 'string' ? start : start.type;
    this.fields = this.fieldsOf(this.type, typeof start === 'string' ? {} : start);
  }

  /** The first of those suggested who can do this kind of action. */
  get performerId(): Id | undefined {
    const { performer } = ACTIONS[this.type];
    if (performer === 'stage' && this.route.inRule) return undefined;
    const find = performer === 'prop' ? propIn : figureIn;
    return this.performerIds.find((id) => find(this.editor.scene, id));
  }

  /** False only while something that cannot be asked for on the stage is missing, such as words. */
  get canFinish(): boolean {
    const missing = this.fields.missing;
    return !missing || isAskedOnStage(missing[1]);
  }

  setType(type: ActionType): void {
    const carried = Object.entries(this.fields.values).filter(
      ([name]) => CARRIED_OVER.includes(name) && name in ACTIONS[type].fields,
    );
    this.type = type;
    this.fields = this.byType.get(type) ?? this.fieldsOf(type, Object.fromEntries(carried));
  }

  askWho(): void {
    const isProp = ACTIONS[this.type].performer === 'prop';
    const errand = pickThing(this.editor, {
      hint: () => (isProp ? msg('Tap the thing') : msg('Tap who does it')),
      wanted: isProp ? 'prop' : 'figure',
      chosen: (id) => {
        if (id !== undefined) this.performerIds = [id, ...this.performerIds];
      },
    });
    this.editor.errands.start(errand);
  }

  /** Commits once. If something is still missing, it starts asking for that instead. */
  done(): void {
    if (this.closed || !this.canFinish) return;
    const { performerId, route } = this;
    const missing = this.fields.missing;
    if (performerId === undefined && ACTIONS[this.type].performer !== 'stage') this.askWho();
    else if (missing) this.fields.ask(missing[0]);
    else {
      this.cancel();
      route.commit(
        { ...this.fields.values, id: this.actionId ?? 0, type: this.type } as Action,
        performerId,
      );
    }
  }

  /** An action with nothing to ask, such as Flop, needs no form. */
  doneIfPlain(): void {
    if (Object.values(this.fields.fields).every(({ kind }) => kind === 'toggle')) this.done();
  }

  cancel(): void {
    if (this.closed) return;
    this.closed = true;
    this.route.close();
  }

  private get actionId(): Id | undefined {
    return typeof this.route.start === 'string' ? undefined : this.route.start.id;
  }

  private fieldsOf(type: ActionType, values: DraftValues): FieldsDraft {
    const draft = new FieldsDraft(this.editor, ACTIONS[type].fields, values, () => this.subject());
    this.byType.set(type, draft);
    return draft;
  }

  private subject(): DraftSubject {
    const id = this.performerId;
    const figure = figureIn(this.editor.scene, id);
    if (!figure || this.route.inRule) {
      return { id, figure, from: (figure ?? propIn(this.editor.scene, id))?.position };
    }
    const cardId = this.actionId ?? this.route.beforeId;
    const index = figure.queue.findIndex((action) => action.id === cardId);
    const earlier = index < 0 ? figure.queue : figure.queue.slice(0, index);
    return {
      id,
      figure,
      from: stopsOf(figure, cardId).at(-1),
      previousPose: earlier.findLast((action) => action.type === 'pose')?.pose ?? figure.pose,
    };
  }
}
