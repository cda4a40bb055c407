import { parseArgs } from 'node:util';
import { LIMITS } from '../scene/limits.ts';
import { check } from './check.ts';
import { format } from './format.ts';
import { play } from './play.ts';
import { serve } from './serve.ts';
import { EXIT, WrongCall, type ExitStatus, type Terminal } from './terminal.ts';

const USAGE = `Usage:
  stickman-stage [--port N]                         serve the app on localhost
  stickman-stage check FILE...                      say what each file holds, or why it does not open
  stickman-stage format FILE                        print the file as the app would save it
  stickman-stage play FILE [--seconds N] [--poses]  run a scene with no screen, printing JSON Lines
                           [--scene N]              which scene of a story, counting from 1
                           [--take]                 do what the viewer did, as the scene's take has it`;

const OPTIONS = {
  port: { type: 'string' },
  seconds: { type: 'string' },
  scene: { type: 'string' },
  poses: { type: 'boolean' },
  take: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const DEFAULT_SECONDS = 30;
const HIGHEST_PORT = 65_535;
const LONGEST_PLAY_SECONDS = 24 * LIMITS.seconds;

function parse(args: readonly string[]) {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new WrongCall((error as Error).message.split(/\.\s/)[0]);
  }
}

type Flags = ReturnType<typeof parse>['values'];

function numberFlag(flags: Flags, name: 'port' | 'seconds' | 'scene', most: number) {
  const text = flags[name];
  if (text === undefined) return undefined;
  const [pattern, what] =
    name === 'seconds' ? [/^(\d+\.?\d*|\.\d+)$/, 'a number'] : [/^\d+$/, 'a whole number'];
  if (pattern.test(text) && Number(text) <= most) return Number(text);
  throw new WrongCall(`--${name} takes ${what} that is neither negative nor over ${most}`);
}

interface Command {
  readonly flags: readonly string[];
  readonly mostFiles: number;
  run(files: [string, ...string[]], flags: Flags, terminal: Terminal): Promise<ExitStatus>;
}

const COMMANDS: Readonly<Record<string, Command>> = {
  check: { flags: [], mostFiles: Infinity, run: (files, _, terminal) => check(files, terminal) },
  format: { flags: [], mostFiles: 1, run: ([file], _, terminal) => format(file, terminal) },
  play: {
    flags: ['seconds', 'poses', 'scene', 'take'],
    mostFiles: 1,
    run(files, flags, terminal) {
      const seconds = numberFlag(flags, 'seconds', LONGEST_PLAY_SECONDS) ?? DEFAULT_SECONDS;
      const scene = numberFlag(flags, 'scene', LIMITS.fileBytes) ?? 1;
      const { poses = false, take = false } = flags;
      return play(files[0], { seconds, scene, poses, take }, terminal);
    },
  },
};

function allowOnly(allowed: readonly string[], flags: Flags, name: string): void {
  const stray = Object.keys(flags).find((flag) => !allowed.includes(flag));
  if (stray) throw new WrongCall(`--${stray} does not go with ${name}`);
}

async function dispatch(args: readonly string[], terminal: Terminal): Promise<ExitStatus> {
  const { values: flags, positionals } = parse(args);
  const [name, file, ...moreFiles] = positionals;
  if (flags.help) return terminal.print(`${USAGE}\n`).then(() => EXIT.done);
  if (name === undefined) {
    allowOnly(['port'], flags, 'serving the app');
    return serve(numberFlag(flags, 'port', HIGHEST_PORT), terminal);
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new WrongCall(`There is no command called "${name}"`);
  allowOnly(command.flags, flags, name);
  if (file === undefined) throw new WrongCall(`${name} needs a file`);
  if (moreFiles.length >= command.mostFiles) throw new WrongCall(`${name} takes one file`);
  return command.run([file, ...moreFiles], flags, terminal);
}

/** The whole command, apart from the process that it runs in. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitStatus> {
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const isWrongCall = error instanceof WrongCall;
    terminal.complain(isWrongCall ? `${reason}.\n\n${USAGE}` : `stickman-stage: ${reason}`);
    return isWrongCall ? EXIT.wrongCall : EXIT.failed;
  }
}
