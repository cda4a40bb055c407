/** The tools for machines. The first picture needs none of them, so they are handed to Edit after it. */
import { choosingInMachines } from './choosing.ts';
import { joinTool } from './join-tool.ts';
import { keptTool } from './kept-tool.ts';

export const MACHINE_TOOLS = { choosingInMachines, joinTool, keptTool };
export type MachineTools = typeof MACHINE_TOOLS;
