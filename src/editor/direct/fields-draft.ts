import type { Point } from '../../maths/point.ts';
import type { Pose } from '../../scene/body.ts';
import {
  isLinkFilter,
  WORDLESS_LINE,
  type Field,
  type Fields,
  type ThingFilter,
} from '../../scene/fields.ts';
import { propIn } from '../../scene/lookup.ts';
import type { Id, Stickman } from '../../scene/types.ts';
import { partOf, type Cell } from '../../state/draft.ts';
import { derived } from '../../state/signals.ts';
import {
  missingIn,
  valuesOf,
  voiceAside,
  withValue,
  withVoice,
  type DraftValues,
  type Form,
  type Voice,
} from '../drafts/form.ts';
import { machineErrand, machineErrands } from '../errands/machine-errands.ts';
import { pickPlace } from '../errands/pick-place.ts';
import { candidates, pickThing } from '../errands/pick-thing.ts';
import { pickWaypoint } from '../errands/pick-waypoint.ts';
import { Posing, type Poser } from '../errands/posing.ts';
import type { EditorParts } from '../parts.ts';
import type { Errand } from '../tool.ts';

/** Whose fields these are, for the questions that are asked on the stage. */
export interface DraftSubject {
  readonly id?: Id;
  readonly figure?: Stickman;
  /** Where it will be by then, and how. */
  readonly from?: Point;
  readonly poser?: Poser;
}

export interface GrowingVoice {
  set(voice: Voice): void;
  cancel(): void;
}

const ASKED_ON_STAGE: readonly Field['kind'][] = ['place', 'thing', 'waypoint', 'pose'];
export const isAskedOnStage = (field: Field): boolean => ASKED_ON_STAGE.includes(field.kind);

/** What a form's controls read and do. */
export class FieldsDraft {
  constructor(
    private readonly parts: EditorParts,
    readonly fields: Fields,
    private readonly form: Cell<Form>,
    private readonly subject: () => DraftSubject,
  ) {}

  @derived get values(): DraftValues {
    return valuesOf(this.fields, this.form.state);
  }

  get missing(): [string, Field] | undefined {
    return missingIn(this.fields, this.form.state);
  }

  /** The voice that was recorded for other words than the line now has. */
  get voiceAside(): string | undefined {
    return voiceAside(this.form.state);
  }

  /** The letters of a word are one step, and so are the taps on one stepper. */
  set(name: string, value: unknown): void {
    const before = this.values[name];
    const lengthOf = (text: unknown) => (typeof text === 'string' ? text.length : 0);
    const isKey = Math.abs(lengthOf(value) - lengthOf(before)) === 1;
    const kind = this.fields[name]?.kind;
    const run = kind === 'seconds' || (kind === 'text' && isKey) ? name : undefined;
    this.form.change(withValue(this.form.state, name, value), run);
  }

  setVoice(voice?: Voice, run?: string): void {
    const { state } = this.form;
    const worded = voice && !state.values.text ? withValue(state, 'text', WORDLESS_LINE) : state;
    this.form.change(withVoice(worded, voice), run);
  }

  /** A voice that grows while it is recorded, as one step. */
  beginVoice(): GrowingVoice {
    const before = this.form.state;
    const run = `voice after ${String(before.values.recording)}`;
    return {
      set: (voice) => this.setVoice(voice, run),
      cancel: () => this.form.change(before, run),
    };
  }

  /** Steps aside to ask for one field on the stage. The other values are never touched. */
  ask(name: string, then?: () => void, cancelled?: () => void): void {
    const field = this.fields[name];
    const errand =
      field &&
      this.errandFor(name, field, (value) => {
        this.set(name, value);
        then?.();
      });
    if (errand) this.parts.errands.start(cancelled ? { ...errand, cancelled } : errand);
  }

  /** Asks for each of these in turn, but for a thing of which the scene has only one that will do. */
  askInTurn([name, ...rest]: readonly string[], then: () => void, cancelled?: () => void): void {
    const field = name === undefined ? undefined : this.fields[name];
    if (name === undefined || !field) return then();
    const goOn = () => this.askInTurn(rest, then, cancelled);
    const [only, another] =
      field.kind === 'thing' && !field.optional ? this.idsFor(field.filter) : [];
    if (only === undefined || another !== undefined) return this.ask(name, goOn, cancelled);
    this.set(name, only);
    goOn();
  }

  private idsFor(filter: ThingFilter): Id[] {
    const { scene } = this.parts.document;
    if (isLinkFilter(filter)) return machineErrands()?.machinesOffered(scene, filter) ?? [];
    return Object.values(candidates(scene, filter)).flatMap((things) => things.map(({ id }) => id));
  }

  private errandFor(
    name: string,
    field: Field,
    chosen: (value: unknown) => void,
  ): Errand | undefined {
    const { id, figure, from, poser } = this.subject();
    const { parts } = this;
    if (field.kind === 'place') {
      const prop = propIn(parts.document.scene, this.values.prop_id as Id | undefined);
      const { moves } = field;
      if (moves && prop)
        return machineErrand(field.hint, ({ pickDestination }) =>
          pickDestination(parts, prop, moves, field.hint, chosen),
        );
      const hint = this.hintOfChoice() ?? field.hint;
      return pickPlace(parts, { hint, figure: field.onGround ? figure : undefined, from, chosen });
    }
    if (field.kind === 'thing') {
      const { hint, filter, optional, unset } = field;
      if (isLinkFilter(filter))
        return machineErrand(hint, ({ pickMachine }) => pickMachine(parts, filter, hint, chosen));
      // A figure can have itself fired from a cannon.
      const except = filter === 'shot' ? undefined : id;
      return pickThing(parts, { hint, wanted: filter, except, optional, unset, chosen });
    }
    if (!figure) return undefined;
    if (field.kind === 'waypoint') return pickWaypoint(parts, figure, field.hint, chosen);
    const before = this.values[name];
    const pose = partOf(
      this.form,
      ({ values }) => values[name] as Pose | undefined,
      (form, made) => withValue(form, name, made),
    );
    const cancelled = () => this.set(name, before);
    return new Posing(parts, { ...(poser ?? { figure }), pose, chosen, cancelled });
  }

  private hintOfChoice() {
    return Object.entries(this.fields)
      .map(([name, field]) => field.kind === 'choice' && field.choices[String(this.values[name])])
      .map((choice) => (choice ? choice.hint : undefined))
      .find((hint) => hint !== undefined);
  }
}
