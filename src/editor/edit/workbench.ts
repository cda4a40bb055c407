import type { Point } from '../../maths/point.ts';
import type { BackdropTab } from '../../scene/backdrops.ts';
import type { JointSort } from '../../scene/joints.ts';
import type { KeptMachine } from '../../scene/machines/kept.ts';
import type { PropKind } from '../../scene/props.ts';
import type { TerrainMaterial, TerrainShape } from '../../scene/terrain.ts';
import type { CastMember } from '../../scene/types.ts';
import type { Emitter } from '../../state/emitter.ts';
import type { Camera } from '../camera.ts';
import type { EditedDocument } from '../command-drag.ts';
import type { StoryDrafts } from '../drafts/story-drafts.ts';
import type { Gestures } from '../gestures.ts';
import type { PaintRequest } from './paint-request.ts';
import type { Selection } from './selection.ts';

/** A few things lie among both the toys and the machines. */
export interface TakenFrom {
  readonly tab?: 'machines';
}

/** What is in the child's hand in Edit. `paint` leads to the paint box, and `draw` makes shapes on the stage. */
export type Brush =
  | { readonly kind: 'select' | 'erase' | 'paint' | 'draw' }
  | { readonly kind: 'backdrop'; readonly skies?: BackdropTab }
  | { readonly kind: 'figure'; readonly member: CastMember }
  | ({ readonly kind: 'prop'; readonly prop: PropKind } & TakenFrom)
  | ({ readonly kind: 'rope' } & TakenFrom)
  | ({ readonly kind: 'join'; readonly sort: JointSort } & TakenFrom)
  | ({ readonly kind: 'kept'; readonly machine: KeptMachine } & TakenFrom)
  | { readonly kind: 'terrain'; readonly shape: TerrainShape; readonly flip: boolean };

export interface EditOptions {
  readonly grid: boolean;
  readonly snap: boolean;
  /** Taps add to the choice instead of replacing it. */
  readonly several: boolean;
  readonly material: TerrainMaterial;
  readonly colour: string;
}

/** The parts that Edit's tools work with. Each tool asks only for those that it uses. */
interface Parts {
  readonly document: EditedDocument;
  readonly camera: Pick<Camera, 'reach' | 'reveal' | 'view'>;
  readonly gestures: Pick<Gestures, 'isCarrying'>;
  readonly drafts: StoryDrafts;
  readonly selection: Selection;
  readonly paintRequests: Emitter<PaintRequest>;
  readonly options: () => EditOptions;
  /** The nearest point of the grid when snap is on, and the very point when it is off. */
  readonly snapped: (point: Point) => Point;
}

export type Workbench<Used extends keyof Parts = keyof Parts> = Pick<Parts, Used>;
