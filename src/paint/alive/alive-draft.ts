/** A drawing on its way to being a figure. Every step is undone by `steps`, and the figure follows. */
import type { Pen } from '../../art/drawing.ts';
import type { Guess } from '../../lift/joints/guess.ts';
import type { Mask } from '../../lift/pixels.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import type { JointName, PlanName } from '../../scene/skeleton/plans.ts';
import type { CastMember } from '../../scene/types.ts';
import { Draft } from '../../state/draft.ts';
import { tracked } from '../../state/signals.ts';
import { blankPen, sizeOf } from '../canvases.ts';
import { cropped, figureFrom, type Cropped } from './cut-figure.ts';
import type { Cutting } from './cutting.ts';
import { dotsAmong, flipped, type Rub, type Work } from './work.ts';

export interface Makings {
  readonly cutting: Cutting;
  readonly work: Work;
  readonly base: CastMember;
  readonly isPhoto?: boolean;
  /** The figure before any rubbing, if it has been cropped already. */
  readonly uncut?: Cropped;
  guess(mask: Mask, plan?: PlanName): Promise<Guess | undefined>;
}

export class AliveDraft {
  readonly steps: Draft<Work>;
  @tracked figure?: CastMember;
  /** Nothing was found in the picture, or all of it has been rubbed out. */
  @tracked isEmpty = false;
  /** Steps wait for one another, as a guess takes a moment and must not land on a later step. */
  private turn: Promise<unknown> = Promise.resolve();
  private readonly cropAfter: (rubs: readonly Rub[]) => Promise<Cropped | undefined>;

  constructor(private readonly makings: Makings) {
    const { work, cutting, isPhoto, uncut } = makings;
    this.steps = new Draft(work);
    const pen: Pen = blankPen(sizeOf(cutting.paper));
    this.cropAfter = perObject(async (rubs: readonly Rub[]) => {
      if (uncut && rubs.length === 0) return uncut;
      cutting.paint(pen, rubs);
      return cropped(pen, isPhoto);
    });
    this.take(() => undefined);
  }

  get cutting(): Cutting {
    return this.makings.cutting;
  }

  get work(): Work {
    return this.steps.state;
  }

  /** The figure, once every step so far has reached it. */
  async finished(): Promise<CastMember | undefined> {
    await this.turn;
    return this.figure;
  }

  /** Moves in a row that name the same `run`, as by an arrow key, are one step. */
  moveDot(name: JointName, to: (from: Point) => Point, run?: string): void {
    const { width, height } = this.cutting.paper;
    this.take(() => {
      const { work } = this;
      const { x, y } = to(work.dots[name] ?? { x: 0, y: 0 });
      const dots = { ...work.dots, [name]: { x: clamp(x, 0, width), y: clamp(y, 0, height) } };
      this.steps.change({ ...work, dots, settled: 'dots' }, run);
    });
  }

  rub(rub: Rub): void {
    this.take(async () => {
      const work = { ...this.work, rubs: [...this.work.rubs, rub] };
      const run = `rub ${work.rubs.length}`;
      this.steps.change(work, run);
      if (work.settled !== 'dots') this.steps.change(await this.guessed(work), run);
    });
  }

  choosePlan(plan: PlanName): void {
    this.take(async () => {
      if (plan !== this.work.plan)
        this.steps.change(await this.guessed({ ...this.work, plan, settled: 'plan' }));
    });
  }

  flip(): void {
    this.take(() => this.steps.change(flipped(this.work, this.cutting.paper.width)));
  }

  travel(way: 'undo' | 'redo'): void {
    this.take(() => this.steps[way]());
  }

  /** With no guess the dots stay, for the child can still move them. */
  private async guessed(work: Work): Promise<Work> {
    const plan = work.settled === 'nothing' ? undefined : work.plan;
    const guess = await this.makings.guess(this.cutting.maskAfter(work.rubs), plan);
    return guess ? { ...work, plan: guess.plan, dots: dotsAmong(guess.plan, guess.joints) } : work;
  }

  private take(step: () => unknown): void {
    const next = async () => {
      await step();
      if (this.turn !== turn) return;
      const { work } = this;
      const crop = await this.cropAfter(work.rubs);
      this.isEmpty = !crop;
      this.figure = crop && figureFrom(this.makings.base, crop, work);
    };
    const turn: Promise<unknown> = (this.turn = this.turn.then(next).catch(reportError));
  }
}
