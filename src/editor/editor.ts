import { hasMachineFor } from '../scene/works/targets.ts';
import type { ActionType } from '../scene/actions/registry.ts';
import { Emitter } from '../state/emitter.ts';
import type { Refusal, SceneCommand, StoryCommand } from '../scene/commands/command.ts';
import { hasWaterFor } from '../scene/terrain.ts';
import { hasFurnitureFor } from '../scene/things/furniture.ts';
import { isForGames } from '../scene/game/menus.ts';
import { hasHero, isGame } from '../scene/game/parts.ts';
import { thingsIn } from '../scene/lookup.ts';
import { allows, bindingTask, allowsAction, toolboxOf } from '../scene/task/toolbox.ts';
import type { Toolbox, ToolName } from '../scene/task/toolbox.ts';
import type { Scene, Story } from '../scene/types.ts';
import type { TickReport } from '../sim/events.ts';
import type { Frame } from '../sim/frame.ts';
import { batch, derived, tracked, watch } from '../state/signals.ts';
import type { ActOut } from './act-out/act-out.ts';
import { Camera } from './camera.ts';
import type { DirectMode } from './direct/direct-mode.ts';
import { OpenDocument } from './document.ts';
import { StoryDrafts } from './drafts/story-drafts.ts';
import { EditMode } from './edit/edit-mode.ts';
import { Errands } from './errands/errands.ts';
import { Gestures } from './gestures.ts';
import { stillFrame } from './ghosts.ts';
import type { Mode } from './mode.ts';
import type { Playback } from './play/playback.ts';
import type { RunLog } from './play/run-log.ts';
import { StoryTakes } from './play/story-takes.ts';
import type { Simulator } from './simulator.ts';
import type { Errand, Tool } from './tool.ts';
import { Undoing } from './undoing.ts';

/** The door onto the open story and everything that a child is doing to it. */
export class Editor {
  readonly document: OpenDocument;
  @tracked simulator?: Simulator;
  /** Offers only a few props and the first actions, and no rules, script or games. */
  @tracked basicsOnly = false;
  @tracked hideGames = false;
  /** Present in Play, and thrown away by Stop. */
  @tracked playback?: Playback;
  /** These two come with the simulator. */
  @tracked actOut?: ActOut;
  @tracked runs?: RunLog;
  readonly takes: StoryTakes;
  /** Sent for each scene that comes on, in Play or in the show. */
  readonly scenePlayed = new Emitter<Scene>();
  /** What happens as the playhead passes it, going forward. Scrubbing tells nothing. */
  readonly played = new Emitter<TickReport>();
  readonly errands = new Errands();
  readonly drafts: StoryDrafts;
  /** Sent when the child leaves the stage, or another story takes it. */
  readonly left = new Emitter();
  readonly camera: Camera;
  readonly gestures: Gestures;
  readonly edit: EditMode;
  /** It comes with the simulator. Until then the editor stays in Edit. */
  @tracked directIfLoaded?: DirectMode;
  private readonly undoing: Undoing = new Undoing(this);
  /** The mode that Stop returns to. */
  @tracked private authoring: Exclude<Mode, 'play'> = 'edit';
  /** It was asked for before the simulator came, or the cards of a performance. */
  private dueMode?: Mode;

  /** Without a simulator, Direct and Play wait for `useSimulator`. */
  constructor(story: Story, simulator?: Simulator) {
    this.document = new OpenDocument(story);
    this.drafts = new StoryDrafts(this.document);
    this.takes = new StoryTakes(this.document);
    this.camera = new Camera(
      () => this.playback?.scene ?? this.scene,
      () => {
        // A thumb that misses a game's button must not lose the Hero.
        if (this.playback && !hasHero(this.playback.scene)) this.playback.setCamera('still');
      },
    );
    this.gestures = new Gestures(this.camera, () => this.tool);
    this.edit = new EditMode(this);
    if (simulator) this.useSimulator(simulator);
    watch(
      () => this.edit.options.colour,
      (colour) => {
        const corners = this.drafts.openOf('corners');
        corners?.change({ ...corners.state, colour });
      },
    );
    watch(
      () => this.scene,
      () => this.playback?.followEdit(),
    );
    watch(
      () => this.canPlay,
      (canPlay) => canPlay && this.dueMode && this.setMode(this.dueMode),
    );
  }

  get story(): Story {
    return this.document.story;
  }

  get scene(): Scene {
    return this.document.scene;
  }

  /** Where things are on the stage: as they were placed, or as Play or the script has them. */
  get frame(): Frame {
    return (
      (this.playback ?? this.errand?.live ?? this.directIfLoaded?.moment)?.frame ??
      stillFrame(this.scene)
    );
  }

  /** For all that loads with the simulator, or is used only in Direct and Play. */
  get direct(): DirectMode {
    if (!this.directIfLoaded) throw new Error('Direct has not loaded yet.');
    return this.directIfLoaded;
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
    return (
      !this.playback &&
      !this.errand &&
      !this.gestures.busy &&
      !this.directIfLoaded?.drafting &&
      !this.draftInHand
    );
  }

  useSimulator(simulator: Simulator): void {
    this.drafts.rules = simulator.draftRules;
    this.edit.useLaterTools(simulator.laterTools);
    this.directIfLoaded ??= new simulator.DirectMode(this);
    this.simulator = simulator;
  }

  open(story: Story): void {
    batch(() => {
      this.leave();
      this.drafts.clear();
      this.document.open(story);
      this.authoring = 'edit';
      this.sceneReplaced();
    });
  }

  showScene(index: number): void {
    batch(() => {
      this.putAway();
      this.document.showScene(index);
      this.sceneReplaced();
    });
  }

  /** Figures can be given a part. */
  get offersGames(): boolean {
    return !this.hideGames && !this.basicsOnly;
  }

  /** What the story's task, or else Just the basics, leaves on offer. */
  @derived get toolbox(): Toolbox {
    return toolboxOf(this.task, this.basicsOnly);
  }

  @derived private get task() {
    return bindingTask(this.story.task);
  }

  readonly allows = (tool: ToolName): boolean => allows(this.toolbox, tool);

  readonly offersAction = (type: ActionType): boolean =>
    allowsAction(this.toolbox, type) && this.offers(type);

  /** Whether the menus list an action, a trigger or a kind of prop. */
  readonly offers = (name: string): boolean =>
    isForGames(name)
      ? this.offersGames && isGame(this.scene)
      : [hasFurnitureFor, hasMachineFor, hasWaterFor].every((has) => has(name, this.scene));

  setMode(mode: Mode): void {
    this.dueMode = undefined;
    if (mode === this.mode) return;
    const { simulator } = this;
    if (!simulator) return void (this.dueMode = mode);
    batch(() => {
      this.putAway();
      const [chosen] = thingsIn(this.scene, this.edit.selection).stickmen;
      if (chosen) this.direct.chooseRow(chosen.id);
      this.edit.reset();
      if (mode !== 'play') this.authoring = mode;
      else if (this.canPlay) this.playback = new simulator.Playback(this, simulator.jobs);
      else this.dueMode = mode;
      if (mode !== 'play') this.welcomeBack();
    });
  }

  /** Plays the scene on stage, in silence up to the tick. */
  playFrom(tick: number): void {
    batch(() => {
      this.setMode('play');
      this.playback?.goTo(tick, { paused: false });
    });
  }

  /** Leaves Play, if it is on. A draft that is whole goes in, and any other is open again. */
  stop(): void {
    batch(() => {
      this.putAway();
      this.welcomeBack();
    });
  }

  /** The child goes through a door, such as Home or Share. */
  leave(): void {
    this.stop();
    this.left.send();
  }

  /** Drops the drag in hand, and commits the open draft or puts it by. */
  dropWhatIsInHand(): void {
    batch(() => {
      this.gestures.cancel();
      this.errands.end();
      this.drafts.interrupt();
      this.directIfLoaded?.closeAll();
      this.camera.takeRoomBack();
    });
  }

  /** Escape, or a right click: one step back from whatever is going on. */
  back(): void {
    const { errand } = this;
    if (this.gestures.busy) this.gestures.cancel();
    else if (errand) this.errands.end(() => errand.cancelled?.());
    else if (this.mode !== 'edit') void (this.direct.back() || this.stop());
    else if (this.drafts.open) this.drafts.discard();
    else if (this.runs?.isOpen && !this.edit.details) this.runs.isOpen = false;
    else if (this.edit.workbench.selection.drawer) this.edit.showDetails(false);
    else this.edit.reset();
  }

  /** An edit from a control outside the open draft ends that draft first. */
  apply(command: SceneCommand): void {
    this.drafts.settle();
    this.document.apply(command);
    this.tool.takeUp?.();
  }

  applyToStory(command: StoryCommand): Refusal | undefined {
    this.dropWhatIsInHand();
    return this.travel(() => this.document.applyToStory(command));
  }

  get canUndo(): boolean {
    return this.undoing.canUndo;
  }

  get canRedo(): boolean {
    return this.undoing.canRedo;
  }

  undo(): void {
    this.undoing.undo();
  }

  redo(): void {
    this.undoing.redo();
  }

  /** Undoes the removal that took other things along, whatever has been opened since. */
  bringBack(): void {
    if (!this.document.wentAlong) return;
    this.gestures.cancel();
    this.travel(() => this.document.undo());
  }

  /** Once a drawing's corners are all undone, Undo is the story's again. */
  get draftInHand() {
    const isEmpty = this.drafts.openOf('corners')?.state.corners.length === 0;
    return isEmpty ? undefined : this.drafts.open;
  }

  @derived private get canPlay(): boolean {
    return this.simulator !== undefined && !this.actOut?.cards.isBusy;
  }

  /** The list and the card that are open stay open. */
  stepInHistory(step: () => void): void {
    this.dueMode = undefined;
    this.errands.end();
    this.directIfLoaded?.quickMove?.cancel();
    this.drafts.settle();
    this.travel(step);
  }

  private putAway(): void {
    this.dropWhatIsInHand();
    const { playback } = this;
    this.playback = undefined;
    this.dueMode = undefined;
    playback?.end();
  }

  private welcomeBack(): void {
    if (this.mode === 'direct') this.direct.welcomeBack();
    else this.tool.takeUp?.();
  }

  /** A change that may put another scene on stage. */
  private travel<Answer>(change: () => Answer): Answer {
    return batch(() => {
      const { key } = this.scene;
      const answer = change();
      if (this.scene.key !== key) this.showScene(this.document.sceneIndex);
      return answer;
    });
  }

  private sceneReplaced(): void {
    this.edit.reset();
    this.directIfLoaded?.reset();
    this.camera.open();
  }
}
