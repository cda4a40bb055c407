import type { Point } from '../maths/point.ts';
import type { EffectName } from '../scene/actions/effect.ts';
import type { Action } from '../scene/actions/registry.ts';
import type { MessageColour } from '../scene/choices.ts';
import type { TradeName } from '../scene/game/parts.ts';
import type { LeadInput } from '../scene/performance.ts';
import type { SoundName } from '../scene/sounds.ts';
import type { Input as TakeInput } from '../scene/takes.ts';
import type { Material } from '../scene/terrain.ts';
import type { Id } from '../scene/types.ts';
import type { RigState } from './frame.ts';

export type InterruptReason = 'rule' | 'blocked' | 'fell_off' | 'knocked' | 'missing';

/** What happened. `id` is the thing that it is about. The command line prints these as they are. */
export type Happening =
  | { type: 'action_started'; id: Id; action: Action }
  | { type: 'action_finished'; id: Id; action: Action }
  | { type: 'action_interrupted'; id: Id; action: Action; reason: InterruptReason }
  | { type: 'arrived'; id: Id; target: Point }
  | { type: 'speech_started'; id: Id; text: string }
  | { type: 'speech_finished'; id: Id; text: string }
  | { type: 'state_changed'; id: Id; state: RigState }
  | { type: 'collided'; id: Id; other_id: Id }
  | { type: 'landed'; id: Id; hard: boolean }
  | { type: 'queue_finished'; id: Id }
  | { type: 'fell_off'; id: Id }
  | { type: 'entered_water'; id: Id }
  | { type: 'tapped'; id: Id }
  /** A finger takes hold. It is released when it lets go, or when the thing is taken from it. */
  | { type: 'grabbed' | 'released'; id: Id; finger: number }
  | { type: 'entered_area'; id: Id; area_id: Id }
  | { type: 'button_pressed' | 'button_released'; id: Id }
  | { type: 'rule_fired'; id: Id }
  /** It fired tick after tick, and rests until Stop. */
  | { type: 'rule_paused'; id: Id }
  /** For these three, `id` is the figure or the rule that asked. */
  | { type: 'message'; id: Id; colour: MessageColour }
  | { type: 'sound'; id: Id; sound: SoundName }
  | { type: 'go_to_scene'; id: Id; scene_key: number }
  /** In a game. `hearts` is what the figure has left. */
  | { type: 'hit'; id: Id; by_id?: Id; damage: number; lucky: boolean; hearts: number }
  | { type: 'healed'; id: Id; hearts: number }
  | { type: 'knocked_out'; id: Id }
  | { type: 'all_rivals_out'; id: Id }
  | { type: 'scored'; id: Id; before: number; score: number }
  | { type: 'trade_offered'; id: Id; trade: TradeName }
  | { type: 'trade_answered'; id: Id; trade: TradeName; made: boolean }
  | { type: 'won' | 'lost'; id: Id };

export type SimEvent = Readonly<Happening & { tick: number }>;

export type MagicCue = EffectName | 'grow' | 'shrink';
export type MachineCue = 'click' | 'clack' | 'whirr' | 'clunk' | 'snip' | 'gulp' | 'boom';
export type BodyCue = 'flip' | 'tiptoe' | 'heave';
export type VoiceCue = 'laugh' | 'sob' | 'yawn' | 'snore';
/** What a figure says to a finger, and what a thing does at one. `hop` is a light one's and `wobble` any other's. */
export type TouchedVoiceCue = 'giggle' | 'yelp' | 'huh' | 'complain' | 'whee';
export type TouchedThingCue = 'pop' | 'hop' | 'wobble';

/** Small moments that only sound and dust care about. They are neither logged nor ruled on. */
export type Cue = Readonly<
  { tick: number; id: Id; at: Point } & (
    | { type: 'footstep'; material: Material; running: boolean }
    /** `speed` is the closing speed in px/s. */
    | { type: 'impact'; speed: number }
    /** At the surface. `width` is that of what went in, in px. */
    | { type: 'splash'; speed: number; width: number }
    | { type: 'bounce' | 'jump' | 'throw' | 'kick' | 'poof' }
    | { type: MagicCue | MachineCue | BodyCue | TouchedThingCue }
    /** `size` is the figure's scale. */
    | { type: VoiceCue | TouchedVoiceCue; size: number }
    | { type: 'bonk' | 'swish' | 'wind_up' | 'collect' }
    | { type: 'clap' | 'hug' }
    /** A figure of this scale comes or goes in a cloud. */
    | { type: 'magic'; scale: number }
  )
>;

export type { GameInput, HandInput } from '../scene/takes.ts';

export type Input = TakeInput | LeadInput;

export interface TickReport {
  readonly events: readonly SimEvent[];
  readonly cues: readonly Cue[];
}
