import { only, thingShownAt } from '../../camera/aim.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { withoutParts } from '../../scene/game/parts.ts';
import { figureIn } from '../../scene/lookup.ts';
import { LONGEST_PERFORMANCE, type Deed } from '../../scene/performance.ts';
import type { Id, Scene, Stickman } from '../../scene/types.ts';
import type { TickReport } from '../../sim/events.ts';
import { TICKS_PER_SECOND, type FigureFrame, type Frame } from '../../sim/frame.ts';
import type { JobHost } from '../../sim/jobs/protocol.ts';
import type { Draft } from '../../state/draft.ts';
import { Emitter } from '../../state/emitter.ts';
import { batch, derived, tracked } from '../../state/signals.ts';
import { isUnacted, type PerformanceState } from '../drafts/states.ts';
import type { Drag, LiveStage } from '../tool.ts';
import { followingView } from './following.ts';
import type { ActOutHost, Listen } from './host.ts';
import { LedRun } from './led-run.ts';
import { Notes } from './notes.ts';
import { likelierSpeaker } from './speaker.ts';
import { freeAt, whyNotLed } from './turns.ts';
import { LiveVoice } from './voice.ts';

/** In seconds. The count does not wait longer for a microphone, which may still join in later. */
const TIMES = { asking: 8, aNumber: 0.8, betweenNotes: 1 };
const COUNT_FROM = 3;
/** A finger this many times its usual reach from a figure still means that one. */
const NEAR = 2.5;
const MOST_IN_HAND = 2;

/** One go at Act it out, from the count until it is left. */
export class LivePerformance implements LiveStage {
  readonly scene: Scene;
  readonly voice: LiveVoice;
  readonly led: LedRun;
  /** Sent for each picture that has gone forward. */
  readonly played = new Emitter<TickReport>();
  /** The figures that were touched last, which have buttons of their own. */
  @tracked inHand: readonly Id[];
  @tracked chosenId: Id;
  /** A card or a rule has sent the story on, so nothing acted from now would be played. */
  @tracked hasLeftScene = false;
  /** Seconds of the count that are left, once it has begun. */
  @tracked private countLeft?: number;
  @tracked private startTick = 0;
  private readonly notes: Notes;
  private waited = 0;
  private sinceNote = 0;
  /** Until the chosen figure's own cards are forecast, it is not known where to start. */
  private isCued = false;

  constructor(
    private readonly editor: ActOutHost,
    private readonly draft: Draft<PerformanceState>,
    options: { readonly jobs: JobHost; readonly listen: Listen; readonly figureId: Id },
  ) {
    this.scene = withoutParts(editor.scene);
    this.chosenId = options.figureId;
    this.inHand = [options.figureId];
    this.voice = new LiveVoice(options.listen, editor.document);
    this.notes = new Notes(draft, this.voice);
    this.led = new LedRun(this.scene, options.jobs);
  }

  get frame(): Frame {
    return this.led.frame;
  }

  get recent(): TickReport {
    return this.led.recent;
  }

  get mouths(): Map<Id, number> {
    const { openness, open } = this.voice;
    if (openness === 0) return new Map();
    const { tick, inputs } = this.led;
    const { lines } = this.notes.written.performance;
    const speaker = () => likelierSpeaker({ inputs, lines }, tick - TICKS_PER_SECOND / 2, tick);
    return new Map([[open?.id ?? speaker() ?? this.chosenId, openness]]);
  }

  /** 3, 2, 1, and 0 from then on. There is none while it gets ready. */
  @derived get count(): number | undefined {
    return this.countLeft === undefined ? undefined : Math.ceil(this.countLeft / TIMES.aNumber);
  }

  @derived get secondsLeft(): number {
    const used = Math.max(0, this.led.tick - this.startTick) / TICKS_PER_SECOND;
    return Math.max(0, Math.ceil(LONGEST_PERFORMANCE - used));
  }

  @derived get hasWork(): boolean {
    return !isUnacted(this.draft.state.performance);
  }

  @derived get hasLed(): boolean {
    return this.draft.state.performance.inputs.length > 0;
  }

  figure(id: Id): FigureFrame | undefined {
    return this.frame.figures.find((figure) => figure.id === id);
  }

  advance(seconds: number): void {
    batch(() => {
      if (this.draft.state !== this.notes.written) this.isCued = false;
      if (!this.isCued && !this.editor.direct.forecast.isThinking) this.cue();
      const isReady = this.isCued && this.led.catchUp();
      if (this.count !== 0) this.countDown(seconds, isReady);
      else if (isReady) this.play(seconds);
      this.follow(seconds);
    });
  }

  /** A finger on or near a figure leads that one, and elsewhere the chosen one, unless that is in another's hand. */
  claim(at: Point): Drag {
    const touched = this.figureMeantAt(at);
    const held = this.led.leads.places;
    const id = touched ?? [this.chosenId, ...this.inHand].find((each) => !held.has(each));
    const drag = id === undefined ? undefined : this.lead(id, at);
    return drag ?? { move: () => undefined, end: () => undefined, cancel: () => undefined };
  }

  lead(id: Id, at: Point): Drag | undefined {
    return this.beginStep(id) ? this.led.leads.take(id, at) : undefined;
  }

  ask(id: Id, deed: Deed): void {
    if (this.count === 0 && this.beginStep(id)) this.led.leads.ask(id, deed);
  }

  /** What Up or Down asks of a figure depends on this. */
  isCarrying(id: Id): boolean {
    return this.frame.props.some(({ heldBy }) => heldBy === id);
  }

  overlays(): Overlay[] {
    const fingers = [...this.led.leads.places];
    const ringed = new Set([this.chosenId, ...fingers.map(([id]) => id)]);
    const ring = (at: Point, radius: number, flat: boolean) =>
      ({ kind: 'ring', at, radius, flat, tone: 'direct' }) as const;
    return [
      ...this.frame.figures.flatMap(({ id, position, scale }) =>
        ringed.has(id) ? ring(position, 72 * scale, true) : [],
      ),
      ...fingers.map(([, at]) => ring(at, 1.5 * this.editor.camera.reach, false)),
    ];
  }

  /** The draft has all of it afterwards, and the microphone is given back. */
  close(): void {
    this.note();
    this.voice.close();
    this.led.close();
  }

  /** A child who leads one figure up to another that has its part already does not mean that one. */
  private figureMeantAt(at: Point): Id | undefined {
    const { scene, frame, editor, inHand, led, notes } = this;
    const among = (isMeant: (figure: Stickman) => boolean, reach: number) =>
      thingShownAt(
        scene,
        only(new Set(scene.stickmen.filter(isMeant).map(({ id }) => id)), frame),
        at,
        reach,
      );
    const isOpen = ({ id, queue }: Stickman) => queue.length === 0 || inHand.includes(id);
    const answers = ({ id }: Stickman) =>
      notes.isEmpty || (this.freeAt(id) ?? Infinity) <= led.tick;
    return (
      among((figure) => isOpen(figure) || answers(figure), 0) ??
      among(isOpen, NEAR * editor.camera.reach)
    );
  }

  /** Puts the scene where the draft leaves off or, with nothing in it, where the chosen figure is free. */
  private cue(): void {
    const { inputs, lines, ticks } = this.notes.takeUp();
    const firstTick = Math.min(inputs[0]?.tick ?? Infinity, lines[0]?.tick ?? Infinity);
    this.startTick = Math.min(this.freeAt(this.chosenId) ?? 0, firstTick);
    this.led.goTo(this.notes.isEmpty ? this.startTick : ticks, inputs);
    this.isCued = true;
  }

  private freeAt(id: Id): number | undefined {
    const figure = figureIn(this.editor.scene, id);
    return figure && freeAt(this.editor, figure);
  }

  private countDown(seconds: number, isReady: boolean): void {
    this.waited += seconds;
    this.led.leads.forgetSent();
    const isAsking = this.voice.microphone === 'asking' && this.waited < TIMES.asking;
    if (this.countLeft !== undefined) this.countLeft = Math.max(0, this.countLeft - seconds);
    else if (isReady && !isAsking) this.countLeft = COUNT_FROM * TIMES.aNumber - 1e-6;
  }

  private play(seconds: number): void {
    const report = this.led.advance(seconds);
    this.voice.follow(this.led.tick);
    this.sinceNote += seconds;
    if (this.sinceNote >= TIMES.betweenNotes) this.note();
    this.played.send(report);
    if (report.events.some(({ type }) => type === 'go_to_scene')) this.hasLeftScene = true;
  }

  private note(): void {
    this.sinceNote = 0;
    if (this.count !== 0 || !this.isCued || this.draft.state !== this.notes.written) return;
    this.led.sendInputs();
    this.notes.write(this.led.inputs, this.led.tick, this.chosenId);
  }

  /** Chooses the figure for a lead or a deed, and says whether it can be led. */
  private beginStep(id: Id): boolean {
    const figure = figureIn(this.editor.scene, id);
    const why = figure && whyNotLed(this.editor, figure);
    if (why) {
      this.editor.document.notices.send({ kind: 'refused', why });
      return false;
    }
    this.note();
    // Undo would cut a word in two, or another child's walk.
    if (this.voice.openness === 0 && this.led.leads.places.size === 0) this.notes.beginStep();
    // The next picture writes it, so that Undo has it at once.
    this.sinceNote = Infinity;
    this.chosenId = id;
    if (!this.inHand.includes(id)) {
      const others = this.notes.isEmpty && this.led.leads.places.size === 0 ? [] : this.inHand;
      this.inHand = [...others, id].slice(-MOST_IN_HAND);
    }
    if (this.notes.isEmpty && this.freeAt(id) !== this.startTick) this.isCued = false;
    return true;
  }

  private follow(seconds: number): void {
    const { camera, gestures } = this.editor;
    const fingers = this.led.leads.places;
    const ids = new Set([...fingers.keys()].filter((id) => id !== this.chosenId)).add(
      this.chosenId,
    );
    const led = [...ids].flatMap((id) => {
      const figure = this.figure(id);
      return figure && !figure.out ? { at: figure.joints.hip, finger: fingers.get(id) } : [];
    });
    const view = followingView(camera.view, led, seconds, this.count !== 0);
    if (view === camera.view) return;
    camera.show(view);
    gestures.followView();
  }
}
