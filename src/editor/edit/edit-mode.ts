import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import type { KeptMachine } from '../../scene/machines/kept.ts';
import type { Picture } from '../../scene/pictures.ts';
import { GRID } from '../../scene/terrain.ts';
import type { CastMember, Id, Stickman } from '../../scene/types.ts';
import { Emitter } from '../../state/emitter.ts';
import { batch, derived, tracked, untracked } from '../../state/signals.ts';
import { PAINTS } from '../../theme/tokens.ts';
import type { Tool } from '../tool.ts';
import type { LATER_TOOLS } from './later-tools.ts';
import type { PaintRequest } from './paint-request.ts';
import { placeTool } from './place-tool.ts';
import { selectTool } from './select-tool.ts';
import { Selection } from './selection.ts';
import type { Brush, EditOptions, Workbench } from './workbench.ts';

interface Host extends Workbench<'document' | 'camera' | 'gestures' | 'drafts'> {
  dropWhatIsInHand(): void;
}

/** Edit: the brush in hand, the things chosen, and the switches that shape both. */
export class EditMode {
  @tracked brush: Brush = { kind: 'select' };
  /** They come after the first picture. */
  @tracked private laterTools?: typeof LATER_TOOLS;
  @tracked private firstTool: Tool;
  @tracked options: EditOptions = {
    grid: false,
    snap: true,
    several: false,
    material: 'grass',
    colour: PAINTS.orange,
  };
  /** The figures that the child has made, offered beside the ready-made ones. */
  @tracked myCast: readonly CastMember[] = [];
  /** The child wants the figure maker: for a figure on the stage, or else for My cast. */
  readonly castRequests = new Emitter<{ figure?: Stickman }>();
  /** The pictures on the child's shelf, the latest first. */
  @tracked myPictures: readonly Picture[] = [];
  readonly paintRequests = new Emitter<PaintRequest>();
  /** The machines on the child's shelf, the latest first. */
  @tracked myMachines: readonly KeptMachine[] = [];
  readonly shelfRequests = new Emitter<
    { kind: 'keep'; ids: readonly Id[] } | { kind: 'remove'; key: string }
  >();
  readonly workbench: Workbench;

  constructor(private readonly host: Host) {
    const { document, camera, gestures, drafts } = host;
    this.workbench = {
      document,
      camera,
      gestures,
      drafts,
      paintRequests: this.paintRequests,
      // Choosing something puts the brush down. A drag in hand goes on.
      selection: new Selection(document, () => {
        if (this.brush.kind !== 'select') this.hold({ kind: 'select' });
      }),
      options: () => this.options,
      snapped: (point) => this.snapped(point),
    };
    this.firstTool = selectTool(this.workbench);
  }

  @derived get tool(): Tool {
    const { laterTools, workbench, brush, firstTool } = this;
    return untracked(() => laterTools?.toolFor(workbench, brush, firstTool)) ?? firstTool;
  }

  get selection(): readonly Id[] {
    return this.workbench.selection.ids;
  }

  get details(): boolean {
    return this.workbench.selection.details;
  }

  useLaterTools(tools: typeof LATER_TOOLS): void {
    this.laterTools = tools;
    if (this.brush.kind === 'draw') this.hold(this.brush);
  }

  showDetails(open: boolean): void {
    this.workbench.selection.showDetails(open);
  }

  take(brush: Brush): void {
    batch(() => {
      this.host.dropWhatIsInHand();
      this.reset();
      this.hold(brush);
    });
  }

  set(options: Partial<EditOptions>): void {
    this.options = { ...this.options, ...options };
  }

  select(ids: readonly Id[]): void {
    this.workbench.selection.choose(ids);
  }

  snapped(point: Point): Point {
    const toGrid = (value: number) => Math.round(value / GRID) * GRID + 0;
    return this.options.snap ? { x: toGrid(point.x), y: toGrid(point.y) } : point;
  }

  overlays(): Overlay[] {
    return this.options.grid ? [{ kind: 'grid' }] : [];
  }

  reset(): void {
    this.select([]);
  }

  private hold(brush: Brush): void {
    this.brush = brush;
    this.firstTool = this.firstToolFor(brush);
  }

  /** Draw is here since making it opens its unfinished corners, which is no job for a getter. */
  private firstToolFor(brush: Brush): Tool {
    const { workbench, laterTools } = this;
    if (brush.kind === 'figure' || brush.kind === 'prop') return placeTool(workbench, brush);
    if (brush.kind === 'draw') return laterTools?.drawTool(workbench) ?? {};
    return brush.kind === 'select' || brush.kind === 'backdrop' ? selectTool(workbench) : {};
  }
}
