import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { Emitter } from '../../state/emitter.ts';
import type { Overlay } from '../../render/shot.ts';
import type { SceneCommand } from '../../scene/commands/command.ts';
import { boxOfThings } from '../../scene/geometry/hit.ts';
import { thingsIn } from '../../scene/lookup.ts';
import type { PropKind } from '../../scene/props.ts';
import { GRID, type Material, type TerrainShape } from '../../scene/terrain.ts';
import type { CastMember, Id, Scene, Stickman } from '../../scene/types.ts';
import { derived, tracked } from '../../state/signals.ts';
import { PAINTS } from '../../theme/tokens.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';
import { drawTool } from './draw-tool.ts';
import { eraseTool } from './erase-tool.ts';
import { placeTool } from './place-tool.ts';
import { ropeTool } from './rope-tool.ts';
import { selectTool } from './select-tool.ts';
import { terrainTool } from './terrain-tool.ts';

/** What is in the child's hand in Edit. */
export type Brush =
  | { readonly kind: 'select' | 'erase' | 'rope' | 'draw' | 'backdrop' }
  | { readonly kind: 'figure'; readonly member: CastMember }
  | { readonly kind: 'prop'; readonly prop: PropKind }
  | { readonly kind: 'terrain'; readonly shape: TerrainShape; readonly flip: boolean };

const idsOf = ({ terrain, props, stickmen }: Pick<Scene, 'terrain' | 'props' | 'stickmen'>) =>
  [...terrain, ...props, ...stickmen].map(({ id }) => id);

/** Edit: the brush in hand, the things chosen, and the switches that shape both. */
export class EditMode {
  @tracked brush: Brush = { kind: 'select' };
  @tracked tool: Tool;
  @tracked options: {
    readonly grid: boolean;
    readonly snap: boolean;
    /** Taps add to the choice instead of replacing it. */
    readonly several: boolean;
    readonly material: Material;
    readonly colour: string;
  } = { grid: false, snap: true, several: false, material: 'grass', colour: PAINTS.orange };
  /** The figures that the child has made, offered beside the ready-made ones. */
  @tracked myCast: readonly CastMember[] = [];
  /** The child wants the figure maker: for a figure on the stage, or else for My cast. */
  readonly castRequests = new Emitter<{ figure?: Stickman }>();
  @tracked private chosen: readonly Id[] = [];
  @tracked private detailsOpen = false;

  constructor(private readonly editor: Editor) {
    this.tool = selectTool(editor);
  }

  /** Undo may have taken some of the chosen things away. */
  @derived get selection(): readonly Id[] {
    return this.chosen.length > 0 ? idsOf(thingsIn(this.editor.scene, this.chosen)) : this.chosen;
  }

  get selectionBox(): Box | undefined {
    return boxOfThings(this.editor.document.shown, this.chosen);
  }

  /** Whether the sheet of the one chosen thing's settings is open. */
  @derived get details(): boolean {
    return this.detailsOpen && this.selection.length === 1;
  }

  showDetails(open: boolean): void {
    this.detailsOpen = open;
  }

  take(brush: Brush): void {
    this.editor.dropWhatIsInHand();
    this.brush = brush;
    this.tool = this.toolFor(brush);
    this.chosen = [];
  }

  set(options: Partial<EditMode['options']>): void {
    this.options = { ...this.options, ...options };
  }

  /** Choosing something puts the brush down. A drag in hand goes on. */
  select(ids: readonly Id[]): void {
    if (this.brush.kind !== 'select') {
      this.brush = { kind: 'select' };
      this.tool = this.toolFor(this.brush);
    }
    this.chosen = ids;
    this.detailsOpen = false;
  }

  /** Applies a command, and chooses whatever it added. */
  applyAndSelect(command: SceneCommand): void {
    const old = new Set(idsOf(this.editor.scene));
    this.editor.apply(command);
    const added = idsOf(this.editor.scene).filter((id) => !old.has(id));
    if (added.length > 0) this.select(added);
  }

  /** The nearest point of the grid when snap is on, and the very point when it is off. */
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

  private toolFor(brush: Brush): Tool {
    switch (brush.kind) {
      case 'figure':
      case 'prop':
        return placeTool(this.editor, brush);
      case 'terrain':
        return terrainTool(this.editor, brush);
      case 'erase':
        return eraseTool(this.editor);
      case 'rope':
        return ropeTool(this.editor);
      case 'draw':
        return drawTool(this.editor, {
          colour: () => this.options.colour,
          snapped: (point) => this.snapped(point),
        });
      case 'select':
      case 'backdrop':
        return selectTool(this.editor);
    }
  }
}
