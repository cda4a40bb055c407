/** The tools that the first picture can do without. They are handed to Edit right after it. */
import type { Tool } from '../tool.ts';
import { drawTool } from './draw-tool.ts';
import { eraseTool } from './erase-tool.ts';
import { choosingInMachines } from './machines/choosing.ts';
import { joinTool } from './machines/join-tool.ts';
import { keptTool } from './machines/kept-tool.ts';
import { paintTool } from './paint-tool.ts';
import { ropeTool } from './rope-tool.ts';
import { terrainTool } from './terrain-tool.ts';
import type { Brush, Workbench } from './workbench.ts';

/** `first` is the tool that the brush has had so far. */
function toolFor(workbench: Workbench, brush: Brush, first: Tool): Tool {
  switch (brush.kind) {
    case 'terrain':
      return terrainTool(workbench, brush);
    case 'erase':
      return eraseTool(workbench);
    case 'rope':
      return ropeTool(workbench);
    case 'join':
      return joinTool(workbench, brush.sort);
    case 'kept':
      return keptTool(workbench, brush.machine);
    case 'paint':
      return paintTool(workbench);
    case 'select':
    case 'backdrop':
      return choosingInMachines(first, workbench);
    case 'figure':
    case 'prop':
    case 'draw':
      return first;
  }
}

export const LATER_TOOLS = { toolFor, drawTool };
