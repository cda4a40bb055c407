import { parseArgs } from 'node:util';
import { TRANSLATED_TAGS } from '../../src/i18n/languages.ts';
import { extractMessages, type Message } from './extract.ts';
import { fileOf, readCatalogue, review, updated, writeCatalogue, type Review } from './review.ts';

const USAGE = `npm run words                       counts what each language lacks
npm run words -- de fr              lists it for those languages
npm run words -- de --update        sorts the file, drops stale texts and adds blanks
npm run words -- de --add new.json  takes in the translations of another file, then updates`;

function listMissing(missing: readonly Message[]): void {
  let heading: string | undefined;
  for (const { english, places } of missing) {
    const [first, ...others] = places;
    if (first !== heading) console.log(`  missing in ${(heading = first)}`);
    const also = others.map((place) => place.replace(/^\w+\W|\.ts$/g, '')).slice(0, 3);
    console.log(
      `    ${JSON.stringify(english)}${also.length ? `  (also ${also.join(', ')})` : ''}`,
    );
  }
}

function list({ missing, stale, wrongGaps }: Review): void {
  listMissing(missing);
  for (const english of stale) console.log(`  stale: ${JSON.stringify(english)}`);
  for (const english of wrongGaps) console.log(`  wrong {gaps}: ${JSON.stringify(english)}`);
}

/** Returns whether every language that was asked about is complete. */
export function words(args: string[]): boolean {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { update: { type: 'boolean' }, add: { type: 'string' }, help: { type: 'boolean' } },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const unknown = positionals.find((tag) => !TRANSLATED_TAGS.some((known) => known === tag));
  if (unknown) throw new Error(`"${unknown}" is not one of ${TRANSLATED_TAGS.join(', ')}`);
  if (values.add && positionals.length !== 1) throw new Error('--add needs just one language');

  const messages = extractMessages();
  const faults = (positionals.length > 0 ? positionals : TRANSLATED_TAGS).map((language) => {
    const path = fileOf(language);
    const catalogue = { ...readCatalogue(path), ...(values.add ? readCatalogue(values.add) : {}) };
    const found = review(messages, catalogue);
    const writes = values.update ?? values.add !== undefined;
    if (writes) writeCatalogue(path, updated(messages, catalogue));
    const { missing, stale, wrongGaps } = found;
    console.log(
      `${path}: of ${messages.length} texts, ${missing.length} missing, ` +
        `${wrongGaps.length} with wrong gaps; ${stale.length} stale${writes ? ' dropped' : ''}`,
    );
    if (positionals.length > 0) list(found);
    return missing.length + wrongGaps.length + (writes ? 0 : stale.length);
  });
  return faults.every((count) => count === 0);
}
