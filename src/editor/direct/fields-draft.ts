import type { Point } from '../../maths/point.ts';
import type { Pose } from '../../scene/body.ts';
import { speechSeconds, type Field, type Fields } from '../../scene/fields.ts';
import type { Id, Stickman } from '../../scene/types.ts';
import { tracked } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import { pickPlace } from '../errands/pick-place.ts';
import { pickThing } from '../errands/pick-thing.ts';
import { pickWaypoint } from '../errands/pick-waypoint.ts';
import { Posing } from '../errands/posing.ts';
import type { Errand } from '../tool.ts';

export type DraftValues = Readonly<Record<string, unknown>>;

/** Whose fields these are, for the questions that are asked on the stage. */
export interface DraftSubject {
  readonly id?: Id;
  readonly figure?: Stickman;
  /** Where it will be by then. */
  readonly from?: Point;
  readonly previousPose?: Pose;
}

const ASKED_ON_STAGE: readonly Field['kind'][] = ['place', 'thing', 'waypoint', 'pose'];
export const isAskedOnStage = (field: Field): boolean => ASKED_ON_STAGE.includes(field.kind);

/** The values of an action's or a trigger's fields while a child is still filling them in. */
export class FieldsDraft {
  @tracked values: DraftValues;
  private timedByChild: boolean;

  constructor(
    private readonly editor: Editor,
    readonly fields: Fields,
    values: DraftValues,
    private readonly subject: () => DraftSubject,
  ) {
    const initial = Object.entries(fields).flatMap(([name, field]): [string, unknown][] =>
      'initial' in field ? [[name, field.initial]] : [],
    );
    this.values = { ...Object.fromEntries(initial), ...values };
    this.timedByChild = 'duration' in values && values.duration !== this.spokenSeconds;
    this.followText();
  }

  /** The first field that needs a value and has none. */
  get missing(): [string, Field] | undefined {
    return Object.entries(this.fields).find(
      ([name, field]) => !field.optional && (this.values[name] ?? '') === '',
    );
  }

  /** An optional value that is undefined or false is left out, as it would be in the file. */
  set(name: string, value: unknown): void {
    const others = Object.entries(this.values).filter(([key]) => key !== name);
    const kept =
      value === undefined || value === false ? others : [...others, [name, value] as const];
    this.values = Object.fromEntries(kept);
    this.timedByChild ||= name === 'duration';
    this.followText();
  }

  /** Steps aside to ask for one field on the stage. The other values are never touched. */
  ask(name: string, then?: () => void): void {
    const field = this.fields[name];
    const errand =
      field &&
      this.errandFor(name, field, (value) => {
        this.set(name, value);
        then?.();
      });
    if (errand) this.editor.errands.start(errand);
  }

  private errandFor(
    name: string,
    field: Field,
    chosen: (value: unknown) => void,
  ): Errand | undefined {
    const { id, figure, from, previousPose } = this.subject();
    const { editor } = this;
    if (field.kind === 'place') {
      const hint = this.hintOfChoice() ?? field.hint;
      return pickPlace(editor, { hint, figure: field.onGround ? figure : undefined, from, chosen });
    }
    if (field.kind === 'thing') {
      const { hint, filter, optional } = field;
      return pickThing(editor, { hint, wanted: filter, except: id, optional, chosen });
    }
    if (!figure) return undefined;
    if (field.kind === 'waypoint') return pickWaypoint(editor, figure, field.hint, chosen);
    const pose = this.values[name] as Pose | undefined;
    return new Posing(editor, { figure, pose, previous: previousPose, chosen });
  }

  private hintOfChoice() {
    return Object.entries(this.fields)
      .map(([name, field]) => field.kind === 'choice' && field.choices[String(this.values[name])])
      .map((choice) => (choice ? choice.hint : undefined))
      .find((hint) => hint !== undefined);
  }

  private get spokenSeconds(): number {
    return speechSeconds(typeof this.values.text === 'string' ? this.values.text : '');
  }

  private followText(): void {
    const { duration } = this.fields;
    if (duration?.kind === 'seconds' && duration.followsText && !this.timedByChild) {
      this.values = { ...this.values, duration: this.spokenSeconds };
    }
  }
}
