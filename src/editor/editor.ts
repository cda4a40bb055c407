import { Signal } from '../maths/signal.ts';
import type { Refusal, SceneCommand, StoryCommand } from '../scene/commands/command.ts';
import { isForGames } from '../scene/game/menus.ts';
import { hasHero, isGame } from '../scene/game/parts.ts';
import { thingsIn } from '../scene/lookup.ts';
import type { Rule, Scene, Story } from '../scene/types.ts';
import type { TickReport } from '../sim/events.ts';
import type { Run } from '../sim/timeline/run.ts';
import { Camera } from './camera.ts';
import { DirectMode } from './direct/direct-mode.ts';
import { OpenDocument } from './document.ts';
import { EditMode } from './edit/edit-mode.ts';
import { Gestures } from './gestures.ts';
import type { Playback } from './play/playback.ts';
import type * as Simulator from './simulator.ts';
import type { Errand, Tool } from './tool.ts';

export type Mode = 'edit' | 'direct' | 'play';

export type Notice =
  | { readonly kind: 'refused'; readonly why: Refusal }
  /** Rules that went with something that was removed, or that ran away; `scene` is one that has them. */
  | {
      readonly kind: 'rules_went' | 'rule_paused';
      readonly rules: readonly Rule[];
      readonly scene: Scene;
    };

/** Half the smallest target, in screen pixels. */
const FINGER_REACH_PX = 24;

/** The door onto the open story and everything that a child is doing to it. */
export class Editor {
  document: OpenDocument;
  errand?: Errand;
  /** Offers only figures, land, a few props and the five first actions. */
  basicsOnly = false;
  hideGames = false;
  /** Present in Play, and thrown away by Stop. */
  playback?: Playback;
  /** The taps of the last Play, which a video can replay. */
  lastTake?: { readonly scene: Scene; readonly inputs: Run['inputs'] };
  /** What happens as the playhead passes it, going forward. Scrubbing tells nothing. */
  readonly played = new Signal<TickReport>();
  readonly notices = new Signal<Notice>();
  readonly camera: Camera;
  readonly gestures: Gestures;
  readonly edit: EditMode;
  readonly direct: DirectMode;
  /** The mode that Stop returns to. */
  private authoring: Exclude<Mode, 'play'> = 'edit';
  /** Play was pressed before the simulator came. */
  private playIsDue = false;
  private readonly changes = new Signal();

  /** Without a simulator, Play and Direct's look ahead wait for `useSimulator`. */
  constructor(
    story: Story,
    public simulator?: typeof Simulator,
  ) {
    this.document = new OpenDocument(story);
    this.camera = new Camera(
      () => this.playback?.scene ?? this.scene,
      (byChild) => {
        // A thumb that misses a game's button must not lose the Hero.
        if (byChild && this.playback && !hasHero(this.playback.scene))
          this.playback.setCamera('still');
        this.changed();
      },
    );
    this.gestures = new Gestures(
      this.camera,
      () => this.tool,
      () => this.changed(),
    );
    this.edit = new EditMode(this);
    this.direct = new DirectMode(this);
  }

  get story(): Story {
    return this.document.story;
  }

  get scene(): Scene {
    return this.document.scene;
  }

  get mode(): Mode {
    return this.playback ? 'play' : this.authoring;
  }

  get tool(): Tool {
    return this.errand ?? (this.playback ?? this[this.authoring]).tool;
  }

  /** How far from a thing a finger may land and still mean it, in world pixels. */
  get reach(): number {
    return FINGER_REACH_PX / this.camera.view.zoom;
  }

  /** Nothing is in hand: no drag, draft or Play. */
  get idle(): boolean {
    return !this.playback && !this.errand && !this.gestures.busy && !this.direct.drafting;
  }

  /** Calls the listener after every change of any kind; compare `story` by reference to see an edit. */
  subscribe(listener: () => void): () => void {
    return this.changes.listen(listener);
  }

  changed(): void {
    this.changes.send();
  }

  useSimulator(simulator: typeof Simulator): void {
    this.simulator = simulator;
    if (this.playIsDue) this.setMode('play');
    this.changed();
  }

  open(story: Story): void {
    this.stop();
    this.document = new OpenDocument(story);
    this.sceneReplaced();
  }

  showScene(index: number): void {
    this.stop();
    this.document.showScene(index);
    this.sceneReplaced();
  }

  /** Figures can be given a part. */
  get offersGames(): boolean {
    return !this.hideGames && !this.basicsOnly;
  }

  /** Whether the menus list an action, a trigger or a kind of prop. */
  readonly offers = (name: string): boolean =>
    !isForGames(name) || (this.offersGames && isGame(this.scene));

  setMode(mode: Mode): void {
    this.playIsDue = false;
    if (mode === this.mode) return;
    this.stop();
    const [chosen] = thingsIn(this.scene, this.edit.selection).stickmen;
    if (chosen) this.direct.chooseFigure(chosen.id);
    this.edit.reset();
    if (mode !== 'play') this.authoring = mode;
    else if (this.simulator)
      this.playback = new this.simulator.Playback(this, this.simulator.studio);
    else this.playIsDue = true;
    this.changed();
  }

  /** Leaves Play, if it is on, and drops every drag and draft. */
  stop(): void {
    this.dropWhatIsInHand();
    const { playback } = this;
    this.playback = undefined;
    this.playIsDue = false;
    playback?.end();
    this.changed();
  }

  dropWhatIsInHand(): void {
    this.gestures.cancel();
    this.direct.closeAll();
    this.camera.takeRoomBack();
  }

  /** Escape, or a right click: one step back from whatever is going on. */
  back(): void {
    const { errand } = this;
    if (this.gestures.busy) this.gestures.cancel();
    else if (errand) {
      this.endErrand();
      errand.cancelled?.();
    } else if (this.mode === 'edit') this.edit.reset();
    else if (!this.direct.back()) this.stop();
    this.changed();
  }

  startErrand(errand: Errand): void {
    this.errand = errand;
    this.changed();
  }

  endErrand(): void {
    const { errand } = this;
    this.errand = undefined;
    errand?.leave?.();
  }

  preview(command: SceneCommand | undefined): void {
    this.document.preview(command);
    this.changed();
  }

  apply(command: SceneCommand): void {
    const scene = this.scene;
    this.finishEdit(this.document.applyToScene(command));
    const went = scene.rules.filter(({ id }) => !this.scene.rules.some((rule) => rule.id === id));
    if (went.length > 0 && command.name !== 'remove rule') {
      this.notices.send({ kind: 'rules_went', rules: went, scene });
    }
  }

  applyToStory(command: StoryCommand): void {
    this.travel(() => this.document.applyToStory(command));
  }

  undo(): void {
    this.dropWhatIsInHand();
    this.travel(() => {
      this.document.undo();
      return undefined;
    });
  }

  redo(): void {
    this.dropWhatIsInHand();
    this.travel(() => {
      this.document.redo();
      return undefined;
    });
  }

  /** A change that may put another scene on stage. */
  private travel(change: () => Refusal | undefined): void {
    const { key } = this.scene;
    const refusal = change();
    if (this.scene.key !== key) this.showScene(this.document.sceneIndex);
    this.finishEdit(refusal);
  }

  private finishEdit(refusal: Refusal | undefined): void {
    if (refusal) this.notices.send({ kind: 'refused', why: refusal });
    this.playback?.followEdit();
    this.changed();
  }

  private sceneReplaced(): void {
    this.edit.reset();
    this.direct.reset();
    this.camera.open();
  }
}
