/** The small schemas that all others are made of. Each message finishes the words "expected …". */
import * as v from 'valibot';
import { failure, success, type Result } from '../../result.ts';
import { LIMITS } from '../../limits.ts';
import { errorAt, meantBy, quote, UPDATE_THE_APP, type FileError, type Path } from '../error.ts';

export type Schema<Value> = v.GenericSchema<unknown, Value>;
export type Data = Readonly<Record<string, unknown>>;

export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const UNKNOWN = '…';

/**
 * An object whose known fields are checked and whose others ride along. A known field that is null
 * counts as absent. Only `__proto__` is dropped, as copying it could change what an object inherits.
 */
export function shape<const Entries extends v.ObjectEntries>(entries: Entries, what = 'an object') {
  const names = Object.keys(entries);
  const split = (input: Data) => {
    const fields: Record<string, unknown> = {};
    for (const name of names) fields[name] = input[name] ?? undefined;
    fields[UNKNOWN] = Object.entries(input).filter(
      ([name]) => !Object.hasOwn(entries, name) && name !== '__proto__',
    );
    return fields;
  };
  const join = (fields: Data) => {
    const joined: Record<string, unknown> = {};
    for (const name of names) if (fields[name] !== undefined) joined[name] = fields[name];
    for (const [name, value] of fields[UNKNOWN] as [string, unknown][]) joined[name] = value;
    return joined;
  };
  return v.pipe(
    v.custom<Data>(isData, what),
    v.transform(split),
    v.object({ ...entries, [UNKNOWN]: v.unknown() } as v.ObjectEntries),
    v.transform(join),
  ) as unknown as Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;
}

const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** The length is checked before any item, so that a huge list is refused at once. */
export const list = <Item>(item: Schema<Item>, most: number, ofWhat: string): Schema<Item[]> =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray, `a list of ${ofWhat}`),
    v.maxLength(most, `over the limit of ${grouped(most)} ${ofWhat}`),
    v.array(item),
  );

export const number = (least: number, most: number, what = 'a number'): Schema<number> =>
  v.pipe(
    v.custom<number>(
      (input) => typeof input === 'number' && input >= least && input <= most,
      `${what} from ${grouped(least)} to ${grouped(most)}`,
    ),
    // Minus zero is written as zero, and a scene must play the same after saving.
    v.transform((value) => value + 0),
  );

export const integer = v.custom<number>(Number.isSafeInteger, 'a whole number');
export const id = v.custom<number>(
  (input) => Number.isSafeInteger(input) && (input as number) > 0,
  'a whole number above 0',
);
export const toggle = v.boolean('true or false');
export const seconds = number(0, LIMITS.seconds, 'a duration in seconds');

const coordinate = number(-LIMITS.coordinate, LIMITS.coordinate, 'a coordinate');
/** After one `{ x, y }` that holds no numbers, V8 allocates at each write to any point. So this is in two. */
export const xAndY = (part: Schema<number>, what: string) =>
  shape(Object.assign({ x: part }, { y: part }), what);

export const point = xAndY(coordinate, 'a place with x and y');

const TEXT_LIMIT = `over the limit of ${LIMITS.text} characters`;
export const text: Schema<string> = v.pipe(
  v.string('text'),
  v.maxLength(2 * LIMITS.text, TEXT_LIMIT),
  v.transform((whole) => [...whole]),
  v.maxLength(LIMITS.text, TEXT_LIMIT),
  v.transform((characters) => characters.join('')),
);

export const matching = (pattern: RegExp, what: string): Schema<string> =>
  v.custom<string>((input) => typeof input === 'string' && pattern.test(input), what);

export const base64 = matching(/^[A-Za-z\d+/]*={0,2}$/, 'base64');

export const colour = matching(/^#[\da-f]{6}$/i, 'a colour such as "#ff8800"');

function either(names: readonly string[]): string {
  const quoted = names.map(quote);
  return `${quoted.slice(0, -1).join(', ')} or ${quoted.at(-1)}`;
}

/** One of a closed set of names: any other is a mistake. */
export const oneOf = <Name extends string>(names: readonly Name[]): Schema<Name> =>
  v.custom<Name>((input) => names.includes(input as Name), either(names));

const MOST_NAMES_LISTED = 6;

/** What a later version could call a new kind: no slip for a known one, and not blank. */
const couldBeNew = (found: string, names: readonly string[]) =>
  names.includes(found) || (/^[a-z]\w*$/.test(found) && !meantBy(found, names));

/** One of a set that later versions add to: any other name of that form calls for an update. */
export const kind = <Name extends string>(names: readonly Name[], what: string): Schema<Name> =>
  v.pipe(
    v.string(`a kind of ${what}`),
    v.check(
      (found) => couldBeNew(found, names),
      ({ input }) => {
        const meant = meantBy(input, names);
        if (meant) return quote(meant);
        const known = names.filter(Boolean);
        if (known.length <= MOST_NAMES_LISTED) return either(known);
        return `a kind of ${what}, such as ${either(known.slice(0, MOST_NAMES_LISTED))}`;
      },
    ),
    v.picklist(names, what),
  );

export const namesOf = <Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] =>
  Object.keys(table) as Name[];

function errorOf(issue: v.BaseIssue<unknown>, root: Path): FileError {
  const path = [...root, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  if (issue.type === 'max_length') return errorAt(path, issue.message, 'too_large');
  const found = quote(issue.input);
  if (issue.type !== 'picklist') return errorAt(path, `expected ${issue.message}, found ${found}`);
  const lack = `this version has no ${issue.message} called ${found}`;
  return errorAt(path, `${lack}; ${UPDATE_THE_APP}`, 'too_new');
}

export function parse<Value>(
  schema: Schema<Value>,
  input: unknown,
  root: Path = [],
): Result<Value, FileError> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  return result.success ? success(result.output) : failure(errorOf(result.issues[0], root));
}
