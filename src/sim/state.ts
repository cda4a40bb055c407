import type { Id, Scene } from '../scene/types.ts';
import { newActingState, type ActingState } from './acting/state.ts';
import { newCrewState, type CrewState } from './crew/crew.ts';
import type { EffectsState } from './effects/effects.ts';
import type { SimEvent } from './events.ts';
import { newGameState, type GameState } from './game/state.ts';
import { newHandsState, type HandsState } from './hands/hands.ts';
import type { LeadingState } from './leading/state.ts';
import { newMeterState, type MeterState } from './measuring/meter.ts';
import type { Meetings } from './meetings.ts';
import { createPhysics, type Physics } from './physics/state.ts';
import { Props, type PropsState } from './props/props.ts';
import { newFigureState, type FigureState } from './rig/state.ts';
import type { Visitors } from './rules/areas.ts';
import { newRulebookState, type RulebookState } from './rules/rulebook.ts';
import { newSequencerState, type SequencerState } from './rules/sequencer.ts';
import { newMessages, type Messages } from './runner/messages.ts';
import { newTurnsState, type TurnsState } from './runner/turn-keeper.ts';
import { landscapeOf } from './terrain/landscape.ts';
import { gravityOf } from './tuning.ts';
import { newWatersState, type WatersState } from './waters.ts';
import { newWorksState, type WorksState } from './works/works.ts';
import type { Incoming } from './world.ts';

/** All that changes in a run. Figures and props are in the order of the scene. */
export interface State {
  tick: number;
  readonly physics: Physics;
  readonly figures: readonly FigureState[];
  readonly props: PropsState;
  readonly works: WorksState;
  readonly meetings: Meetings;
  readonly visitors: Visitors;
  readonly waters: WatersState;
  readonly rulebook: RulebookState;
  readonly sequencer: SequencerState;
  readonly turns: TurnsState;
  readonly crew: CrewState;
  readonly leading: LeadingState;
  readonly effects: EffectsState;
  readonly hands: HandsState;
  readonly game?: GameState;
  readonly acting?: ActingState;
  readonly meter?: MeterState;
  /** What happened after the rules had had their turn, which they answer on the next tick. */
  unanswered: readonly SimEvent[];
  readonly messages: Messages;
  readonly incoming: Map<Id, Incoming>;
}

export function createState(scene: Scene, { acts = true } = {}): State {
  const game = newGameState(scene);
  const physics = createPhysics(gravityOf(scene));
  const landscape = landscapeOf(scene);
  const props = Props.createState(scene, physics);
  const figures = scene.stickmen.map((each) => newFigureState(each, { physics, landscape }));
  return {
    tick: 0,
    physics,
    props,
    works: newWorksState(),
    figures,
    meetings: new Map(),
    visitors: new Map(),
    waters: newWatersState(),
    rulebook: newRulebookState(),
    sequencer: newSequencerState(),
    turns: newTurnsState(),
    crew: newCrewState(scene),
    leading: new Map(),
    effects: {},
    hands: newHandsState(),
    ...(game && { game }),
    ...(acts && { acting: newActingState(figures, scene.stickmen) }),
    meter: newMeterState(scene),
    unanswered: [],
    messages: newMessages(),
    incoming: new Map(),
  };
}
