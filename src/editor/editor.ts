import { Emitter } from '../state/emitter.ts';
import type { SceneCommand, StoryCommand } from '../scene/commands/command.ts';
import { isForGames } from '../scene/game/menus.ts';
import { hasHero, isGame } from '../scene/game/parts.ts';
import { thingsIn } from '../scene/lookup.ts';
import type { Scene, Story } from '../scene/types.ts';
import type { TickReport } from '../sim/events.ts';
import type { Run } from '../sim/timeline/run.ts';
import { batch, derived, tracked, watch } from '../state/signals.ts';
import { Camera } from './camera.ts';
import { DirectMode } from './direct/direct-mode.ts';
import { OpenDocument } from './document.ts';
import { EditMode } from './edit/edit-mode.ts';
import { Errands } from './errands/errands.ts';
import { Gestures } from './gestures.ts';
import type { Playback } from './play/playback.ts';
import type * as Simulator from './simulator.ts';
import type { Errand, Tool } from './tool.ts';

export type Mode = 'edit' | 'direct' | 'play';

/** The door onto the open story and everything that a child is doing to it. */
export class Editor {
  readonly document: OpenDocument;
  @tracked simulator?: typeof Simulator;
  /** Offers only figures, land, a few props and the five first actions. */
  @tracked basicsOnly = false;
  @tracked hideGames = false;
  /** Present in Play, and thrown away by Stop. */
  @tracked playback?: Playback;
  /** The taps of the last Play, which a video can replay. */
  lastTake?: { readonly scene: Scene; readonly inputs: Run['inputs'] };
  /** What happens as the playhead passes it, going forward. Scrubbing tells nothing. */
  readonly played = new Emitter<TickReport>();
  readonly errands = new Errands();
  readonly camera: Camera;
  readonly gestures: Gestures;
  readonly edit: EditMode;
  readonly direct: DirectMode;
  /** The mode that Stop returns to. */
  @tracked private authoring: Exclude<Mode, 'play'> = 'edit';
  /** Play was pressed before the simulator came. */
  private playIsDue = false;

  /** Without a simulator, Play and Direct's look ahead wait for `useSimulator`. */
  constructor(story: Story, simulator?: typeof Simulator) {
    this.document = new OpenDocument(story);
    this.simulator = simulator;
    this.camera = new Camera(
      () => this.playback?.scene ?? this.scene,
      () => {
        // A thumb that misses a game's button must not lose the Hero.
        if (this.playback && !hasHero(this.playback.scene)) this.playback.setCamera('still');
      },
    );
    this.gestures = new Gestures(this.camera, () => this.tool);
    this.edit = new EditMode(this);
    this.direct = new DirectMode(this);
    watch(
      () => this.scene,
      () => this.playback?.followEdit(),
    );
  }

  get story(): Story {
    return this.document.story;
  }

  get scene(): Scene {
    return this.document.scene;
  }

  get errand(): Errand | undefined {
    return this.errands.current;
  }

  @derived get mode(): Mode {
    return this.playback ? 'play' : this.authoring;
  }

  @derived get tool(): Tool {
    return this.errand ?? (this.playback ?? this[this.authoring]).tool;
  }

  /** Nothing is in hand: no drag, draft or Play. */
  @derived get idle(): boolean {
    return !this.playback && !this.errand && !this.gestures.busy && !this.direct.drafting;
  }

  useSimulator(simulator: typeof Simulator): void {
    this.simulator = simulator;
    if (this.playIsDue) this.setMode('play');
  }

  open(story: Story): void {
    batch(() => {
      this.stop();
      this.document.open(story);
      this.authoring = 'edit';
      this.sceneReplaced();
    });
  }

  showScene(index: number): void {
    batch(() => {
      this.stop();
      this.document.showScene(index);
      this.sceneReplaced();
    });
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
    batch(() => {
      this.stop();
      const [chosen] = thingsIn(this.scene, this.edit.selection).stickmen;
      if (chosen) this.direct.chooseFigure(chosen.id);
      this.edit.reset();
      if (mode !== 'play') this.authoring = mode;
      else if (this.simulator)
        this.playback = new this.simulator.Playback(this, this.simulator.studio);
      else this.playIsDue = true;
    });
  }

  /** Leaves Play, if it is on, and drops every drag and draft. */
  stop(): void {
    this.dropWhatIsInHand();
    const { playback } = this;
    this.playback = undefined;
    this.playIsDue = false;
    playback?.end();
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
    else if (errand) this.errands.end(() => errand.cancelled?.());
    else if (this.mode === 'edit') this.edit.reset();
    else if (!this.direct.back()) this.stop();
  }

  apply(command: SceneCommand): void {
    this.document.apply(command);
  }

  applyToStory(command: StoryCommand): void {
    this.travel(() => this.document.applyToStory(command));
  }

  undo(): void {
    this.dropWhatIsInHand();
    this.travel(() => this.document.undo());
  }

  redo(): void {
    this.dropWhatIsInHand();
    this.travel(() => this.document.redo());
  }

  /** A change that may put another scene on stage. */
  private travel(change: () => void): void {
    batch(() => {
      const { key } = this.scene;
      change();
      if (this.scene.key !== key) this.showScene(this.document.sceneIndex);
    });
  }

  private sceneReplaced(): void {
    this.edit.reset();
    this.direct.reset();
    this.camera.open();
  }
}
