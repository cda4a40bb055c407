/** The part of measure.js that runs in the browser, which alone decodes pictures. */
import { upTo } from '../../src/maths/scatter.ts';
import { readPhoto } from '../../src/lift/photo/read-photo.ts';
import { maskWhere, type Pixels } from '../../src/lift/pixels.ts';
import type { Places } from '../../src/lift/joints/places.ts';
import { KINDS, madeUp, MEDIA } from './made-up/drawing.ts';
import { sheetOf } from './overlay.ts';
import { scoreOf, type Sample, type Score } from './score.ts';

interface Report {
  readonly lines: string[];
  /** A PNG, as a data address. */
  readonly sheet: string;
}

/** Pictures are in base64. */
interface Files {
  readonly name: string;
  readonly photo: string;
  readonly mask?: string;
  readonly joints?: string;
}

const SIDE = 1024;
const RIM = 4;
const GOOD = { overlap: 0.9, jointError: 0.1 };
const MOST_TILES = 24;

/** Animated Drawings names a joint by the part that it ends: its `neck` is the middle of the face. */
const OUR_NAMES: Readonly<Record<string, string>> = { neck: 'head', torso: 'neck' };

function jointsIn(yaml: string): Pick<Sample, 'plan' | 'joints'> {
  if (yaml.includes('_foot_f')) return { plan: 'four_legs' };
  const joints: Places = Object.fromEntries(
    [...yaml.matchAll(/- (\d+)\s+- (\d+)\s+name: (?!root)(\w+)/g)].map(([, x, y, name = '']) => [
      OUR_NAMES[name] ?? name,
      { x: Number(x), y: Number(y) },
    ]),
  );
  return { plan: 'two_legs', joints };
}

const blobOf = (base64: string) =>
  new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]);

async function pixelsOf(base64: string): Promise<Pixels> {
  const bitmap = await createImageBitmap(blobOf(base64));
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
  pen.drawImage(bitmap, 0, 0);
  return pen.getImageData(0, 0, bitmap.width, bitmap.height);
}

const figure = (value?: number, digits = 3) => value?.toFixed(digits) ?? '-';
const mean = (values: number[]) =>
  values.length > 0 ? values.reduce((a, b) => a + b) / values.length : undefined;

export async function measureFiles(all: readonly Files[]): Promise<Report> {
  const lines = ['name\tplan\toverlap\tjoints\tms'];
  const results: [Sample, Score][] = [];
  for (const { name, photo, mask, joints } of all) {
    const read = await readPhoto(blobOf(photo));
    if (!read.ok) {
      lines.push(`${name}\t${read.error}`);
      continue;
    }
    const truth = mask ? await pixelsOf(mask) : undefined;
    const sample: Sample = {
      ...{ name, pixels: await pixelsOf(read.value.data), ...(joints && jointsIn(joints)) },
      mask: truth && maskWhere(truth, (at) => truth.data[4 * at]! > 127),
    };
    const score = scoreOf(sample);
    results.push([sample, score]);
    const { guess, overlap, jointError, milliseconds } = score;
    lines.push(
      [
        name,
        guess?.plan ?? 'nothing',
        figure(overlap),
        figure(jointError),
        figure(milliseconds, 0),
      ].join('\t'),
    );
  }
  return { lines, sheet: sheetOf(results) };
}

/** The sheet shows the first misses. */
export function measureMadeUp({ first, count }: { first: number; count: number }): Report {
  const lines = ['medium\tgood\tplan\toverlap\tjoints\tms\tkind'];
  const misses: [Sample, Score][] = [];
  for (const medium of MEDIA) {
    for (const kind of KINDS) {
      const scores = upTo(count).map((step) => {
        const sample = madeUp(kind, medium, first + step, SIDE);
        const score = scoreOf(sample, RIM);
        const { overlap = 0, jointError, milliseconds } = score;
        const hasPlan = score.guess?.plan === sample.plan;
        const isGood = hasPlan && overlap >= GOOD.overlap && (jointError ?? 0) <= GOOD.jointError;
        if (!isGood && misses.length < MOST_TILES) misses.push([sample, score]);
        return { isGood, hasPlan, overlap, jointError, milliseconds };
      });
      const of = (key: keyof (typeof scores)[number]) =>
        mean(scores.flatMap((score) => (score[key] === undefined ? [] : [Number(score[key])])));
      const figures = [
        figure(of('isGood'), 2),
        figure(of('hasPlan'), 2),
        figure(of('overlap')),
        figure(of('jointError')),
      ];
      lines.push([medium, ...figures, figure(of('milliseconds'), 0), kind].join('\t'));
    }
  }
  return { lines, sheet: sheetOf(misses) };
}
