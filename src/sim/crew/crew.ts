import { CREW, crewNameOf, type CrewName } from '../../scene/script/rows.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { CrewFrame, Telling } from '../crew-frame.ts';
import { TICKS_PER_SECOND } from '../frame.ts';
import type { RunnerWorld } from '../runner/behaviour.ts';
import { ActionRunner } from '../runner/runner.ts';
import { newRunnerState, type RunnerState } from '../runner/state.ts';
import { CameraOperator, newCameraState, STEADY_TICKS } from './camera.ts';
import type { CameraState, Filmed } from './camera.ts';

export interface CrewState {
  readonly runners: Readonly<Record<CrewName, RunnerState>>;
  readonly camera: CameraState;
  /** None until one of them has done something. */
  frame?: CrewFrame;
}

export const newCrewState = (scene: Scene): CrewState => ({
  runners: { narrator: newRunnerState(), camera: newRunnerState() },
  camera: newCameraState(scene),
});

const sameFields = <Thing extends object>(a: Thing | undefined, b: Thing): boolean =>
  (Object.keys(b) as (keyof Thing)[]).every((key) => a?.[key] === b[key]);

/** The narrator and the camera, who have cards and no body. */
export class Crew {
  readonly #runners: Readonly<Record<CrewName, ActionRunner>>;
  readonly #operator: CameraOperator;

  constructor(
    private readonly state: CrewState,
    private readonly stage: Filmed,
    world: RunnerWorld,
  ) {
    const { narrator, camera } = stage.scene;
    const { runners } = state;
    const teller = { id: CREW.narrator.id };
    this.#operator = new CameraOperator(state.camera, stage);
    this.#runners = {
      narrator: new ActionRunner(runners.narrator, narrator?.queue ?? [], teller, world),
      camera: new ActionRunner(runners.camera, camera?.queue ?? [], this.#operator, world),
    };
  }

  get frame(): CrewFrame | undefined {
    return this.state.frame;
  }

  get isStill(): boolean {
    const { narrator, camera } = this.#runners;
    const isShown = this.frame?.narrator.caption !== undefined;
    return narrator.isIdle && camera.isIdle && this.#operator.isStill && !isShown;
  }

  runnerFor(rowId: Id | undefined): ActionRunner | undefined {
    const name = crewNameOf(rowId);
    return name && this.#runners[name];
  }

  /** After the figures', so that a shot ends on the same tick as its deed. */
  tick(): void {
    this.#runners.narrator.tick();
    this.#runners.camera.tick();
  }

  /** Once all the cards of this tick have begun. The frame stays the same object until it changes. */
  settle(): void {
    this.#operator.settle();
    const { state } = this;
    const { shown, slow, shake, dark } = state.camera;
    const { shot, closeUp } = shown ?? {};
    const { queueIndex, busy } = this.#runners.camera.frame();
    const camera = { queueIndex, busy, shot, closeUp, slow, shake, dark };
    const narrator = this.#narratorFrame();
    const isSame = state.frame
      ? sameFields(state.frame.camera, camera) && sameFields(state.frame.narrator, narrator)
      : !Object.values(camera).some(Boolean) && !Object.values(narrator).some(Boolean);
    if (!isSame) state.frame = { narrator, camera };
  }

  #narratorFrame(): CrewFrame['narrator'] {
    const { tick } = this.stage;
    const before = this.frame?.narrator;
    const { queueIndex, busy, speech } = this.#runners.narrator.frame();
    let line: Telling | undefined;
    if (speech) {
      const { text, duration, recording, age } = speech;
      line = { text, duration, recording, since: tick - Math.round(age * TICKS_PER_SECOND) };
      if (sameFields(before?.line, line)) line = before?.line;
    }
    let caption = before?.caption;
    if (line !== before?.line || caption?.text !== line?.text) {
      const mayChange = !caption || tick - caption.since >= STEADY_TICKS;
      if (mayChange) caption = line && { ...line, since: tick };
    }
    return { queueIndex, busy, line, caption };
  }
}
