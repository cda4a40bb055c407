import { msg } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import {
  ACTION_TYPES,
  ACTIONS,
  isOwnPartner,
  suits,
  type ActionType,
} from '../../scene/actions/registry.ts';
import { namesOneThatFits } from '../../scene/file/references.ts';
import { crewIdFor, fitsRow, namesNobody } from '../../scene/script/fit.ts';
import type { Field } from '../../scene/fields.ts';
import { BASICS, allowsAction, type Toolbox } from '../../scene/task/toolbox.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { partOf, type Cell } from '../../state/draft.ts';
import { derived } from '../../state/signals.ts';
import {
  formOf,
  performerOf,
  withForm,
  withType,
  type ActionState,
} from '../drafts/action-state.ts';
import { withValue, type DraftValues } from '../drafts/form.ts';
import { standingPlace } from '../errands/pick-place.ts';
import { pickThing } from '../errands/pick-thing.ts';
import type { EditorParts } from '../parts.ts';
import { FieldsDraft, isAskedOnStage, type DraftSubject } from './fields-draft.ts';

/** Where an action is going: every way into the action editor is one of these. */
export interface ActionRoute {
  readonly inRule: boolean;
  readonly action: Cell<ActionState>;
  /** False once it is done or cancelled, so that a second tap does nothing. */
  readonly isOpen: () => boolean;
  subject(performerId: Id | undefined): DraftSubject;
  commit(): void;
  discard(): void;
}

/** For a rule, or for a row, which is a figure's unless it is named. */
export const typesOffered = (inRule: boolean, rowId: Id = 0): ActionType[] =>
  ACTION_TYPES.filter((type) => (inRule ? !ACTIONS[type].queueOnly : fitsRow(type, rowId)));

/** Of those, the ones that the row's figure has the body for or, in a rule, that somebody has. */
export function typesIn({ stickmen }: Scene, inRule: boolean, rowId?: Id): ActionType[] {
  const doers = stickmen.filter(({ id }) => inRule || id === rowId);
  return typesOffered(inRule, rowId).filter(
    (type) => doers.length === 0 || doers.some((figure) => suits(type, figure)),
  );
}

const RAIL_PLACES = 5;

/** Those that are one tap away. The narrator and the camera have their own first. */
export function firstTypes(rowId: Id = 0, toolbox: Toolbox = {}): ActionType[] {
  const isChosen = toolbox.actions !== undefined && toolbox.actions !== BASICS.actions;
  const types = typesOffered(false, rowId).filter(
    (type) => !isChosen || allowsAction(toolbox, type),
  );
  const own = types.filter((type) => crewIdFor(type) === rowId);
  const basic = types.filter((type) => ACTIONS[type].group === 'basic' || type === 'play_sound');
  return [...new Set([...own, ...basic, ...(isChosen ? types : [])])].slice(0, RAIL_PLACES);
}

/** These mean the same in every action that has them, so they survive a change of type. */
const CARRIED_OVER = ['target', 'text', 'prop_id', 'other_id'];

/** What the action editor reads and does, for queues and rules alike. */
export class ActionDraft {
  constructor(
    private readonly parts: EditorParts,
    readonly route: ActionRoute,
  ) {}

  @derived get type(): ActionType {
    return this.route.action.state.type;
  }

  get isNew(): boolean {
    return this.route.action.state.isNew;
  }

  @derived get fields(): FieldsDraft {
    const form = partOf(this.route.action, formOf, withForm);
    const subject = () => this.route.subject(this.performerId);
    return new FieldsDraft(this.parts, ACTIONS[this.type].fields, form, subject);
  }

  @derived get performerId(): Id | undefined {
    return performerOf(this.route.action.state, this.parts.document.scene);
  }

  /** False only while something that cannot be asked for on the stage is missing, such as words. */
  get canFinish(): boolean {
    const missing = this.fields.missing;
    return !missing || isAskedOnStage(missing[1]);
  }

  setType(type: ActionType): void {
    const { action } = this.route;
    if (type !== this.type) action.change(withType(action.state, type, this.carriedTo(type)));
  }

  askWho(): void {
    const { action } = this.route;
    const { performer } = ACTIONS[this.type];
    const before = this.performerId;
    const isProp = performer === 'prop';
    const errand = pickThing(this.parts, {
      hint: () => (isProp ? msg('Tap the thing') : msg('Tap who does it')),
      wanted: isProp || performer === 'thing' ? performer : 'figure',
      isAble: (figure) => suits(this.type, figure),
      chosen(id) {
        if (id === undefined) return;
        const performerIds = [id, ...action.state.performerIds];
        const form = formOf(action.state);
        // To choose its partner is to have the two change places.
        const swapped = isOwnPartner(form.values, id) && withValue(form, 'other_id', before);
        action.change(withForm({ ...action.state, performerIds }, swapped || form));
      },
    });
    this.parts.errands.start(errand);
  }

  /** Commits once. If something is still missing, it starts asking for that instead. */
  done(): void {
    if (!this.route.isOpen() || !this.canFinish) return;
    const missing = this.fields.missing;
    if (this.performerId === undefined && !namesNobody(this.type)) this.askWho();
    else if (missing) this.fields.ask(missing[0]);
    else this.route.commit();
  }

  /** An action with nothing to ask, such as Flop, needs no form. */
  doneIfPlain(): void {
    const needsNoAnswer = ({ kind, optional }: Field) =>
      kind === 'toggle' || (kind === 'thing' && optional);
    if (Object.values(this.fields.fields).every(needsNoAnswer)) this.done();
  }

  /** A machine card is done with the taps that say what and where. Its speed can be changed afterwards. */
  askIfForMachine(): void {
    if (!this.route.isOpen() || !this.isNew || ACTIONS[this.type].group !== 'machines') return;
    const { fields } = this;
    const names = Object.entries(fields.fields).flatMap(([name, field]) =>
      isAskedOnStage(field) ? name : [],
    );
    fields.askInTurn(
      names,
      () => this.done(),
      () => this.cancel(),
    );
  }

  /** One that only needs a partner or a subject is done with the tap that names them. */
  askIfThatIsAll(): void {
    if (ACTIONS[this.type].group === 'machines') return this.askIfForMachine();
    const { fields } = this;
    const [only, ...others] = Object.entries(fields.fields).filter(
      ([, field]) => field.kind !== 'toggle' && !('initial' in field),
    );
    if (!this.route.isOpen() || only?.[1].kind !== 'thing' || others.length > 0) return;
    fields.ask(
      only[0],
      () => this.done(),
      () => this.cancel(),
    );
  }

  cancel(): void {
    if (this.route.isOpen()) this.route.discard();
  }

  private carriedTo(type: ActionType): DraftValues {
    const { figure } = this.route.subject(this.performerId);
    const { scene } = this.parts.document;
    const carried = Object.entries(this.fields.values).flatMap(([name, value]) => {
      const field = CARRIED_OVER.includes(name) ? ACTIONS[type].fields[name] : undefined;
      if (field?.kind === 'thing' && !namesOneThatFits(scene, value as Id, field.filter)) return [];
      if (field?.kind !== 'place' || !field.onGround) return field ? [[name, value] as const] : [];
      // A place that was aimed at in the sky becomes the ground below it.
      const place = figure && standingPlace(scene, figure, value as Point);
      return place?.allowed ? [[name, place.at] as const] : [];
    });
    return Object.fromEntries(carried);
  }
}
