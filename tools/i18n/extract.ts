import { basename, relative, resolve } from 'node:path';
import type { ProgramMessage } from '@lit/localize-tools/lib/messages.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import { extractMessagesFromProgram } from '@lit/localize-tools/lib/program-analysis.js';
import { stringifyDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import { idOf, SENSE_MARK } from '../../src/i18n/catalogue.ts';

/** One text that the app can show. */
export interface Message {
  /** As it stands in a language's file. */
  readonly english: string;
  /** The source files that use it. */
  readonly places: string[];
}

type Config = ConstructorParameters<typeof RuntimeLitLocalizer>[0];

/** The tools read the source with a TypeScript of their own, which only this gives a way to. */
class Source extends RuntimeLitLocalizer {
  static read() {
    return new Source({
      tsConfig: 'tsconfig.json',
      resolve,
      output: { mode: 'runtime' },
    } as unknown as Config).program;
  }
}

/** Names each gap after the code that fills it: `${figure.name}` is `{name}`. */
function englishOf({ name, contents }: ProgramMessage): string {
  if (name.includes(SENSE_MARK)) return name;
  const used = new Set<string>();
  return contents
    .map((part) => {
      if (typeof part === 'string') return part;
      const words = part.untranslatable.split('(')[0]?.match(/[a-z]\w*/gi) ?? [];
      let gap =
        words
          .filter((word) => word !== 'length')
          .at(-1)
          ?.replace(/Of$/, '') ?? 'value';
      if (used.has(gap)) gap += part.index + 1;
      used.add(gap);
      return `{${gap}}`;
    })
    .join('');
}

/** Every `msg` in the app, file by file, so that texts which are seen together stay together. */
export function extractMessages(): Message[] {
  const program = Source.read();
  const files = program
    .getSourceFiles()
    .filter(({ fileName }) => /^(src|components)[\\/]/.test(relative('.', fileName)))
    .filter(({ text }) => text.includes('msg('))
    .sort((a, b) => (a.fileName < b.fileName ? -1 : 1));
  const messages = new Map<string, Message>();
  for (const file of files) {
    const found = extractMessagesFromProgram({ ...program, getSourceFiles: () => [file] });
    if (found.errors.length > 0) throw new Error(stringifyDiagnostics(found.errors));
    for (const source of found.messages) {
      const english = englishOf(source);
      if (idOf(english) !== source.name) {
        throw new Error(
          `${basename(file.fileName)}: "${english}" cannot be translated. ` +
            `Use no html or braces in a msg, and only an id like "Step${SENSE_MARK}stairs".`,
        );
      }
      const message = messages.get(source.name) ?? { english, places: [] };
      message.places.push(relative('.', file.fileName));
      messages.set(source.name, message);
    }
  }
  return [...messages.values()];
}
