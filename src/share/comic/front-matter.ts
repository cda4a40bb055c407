/** A book's cover and contents. */
import { INK, WHITE } from '../../art/colour.ts';
import { blankPen, bounds, release } from '../../art/drawing.ts';
import { fill, line, moved, slab } from '../../art/shapes.ts';
import { pinned } from '../../camera/framing.ts';
import { numberText } from '../../i18n/format.ts';
import { msg } from '../../i18n/words.ts';
import { centreOf } from '../../maths/box.ts';
import { scatter, upTo } from '../../maths/scatter.ts';
import { untilWhole } from '../../state/on-demand.ts';
import { COLOURS } from '../../theme/tokens.ts';
import { heightOf, widthOf } from './casting.ts';
import { paintPicture, slabOf } from './inking.ts';
import { MARGIN } from './layout.ts';
import type { Credits } from './pages.ts';
import type { Panel } from './panel.ts';
import type { Page, Sheet } from './sheet.ts';

export interface Chapter extends Credits {
  readonly page: number;
}

const MOST_SNAPSHOTS = 42;
const COVER_TITLE_HEIGHT = 125;
const CONTENTS = { top: 100, rows: 32, tallestRow: 40 };

/** A picture from each story, taken as it goes by. Together they are never larger than a page. */
export class Cover {
  readonly #snapshots: { readonly picture: HTMLCanvasElement; readonly author: string }[] = [];
  readonly #room: { readonly x: number; readonly y: number };
  readonly #side: number;

  constructor(
    private readonly sheet: Sheet,
    stories: number,
  ) {
    const { x, y } = sheet.size;
    this.#room = { x: x - 4 * MARGIN, y: y - 3.5 * MARGIN - COVER_TITLE_HEIGHT };
    this.#side = this.#gridFor(Math.min(stories, MOST_SNAPSHOTS)).cell;
  }

  /** Of a story's first figure, or else of whatever it shows first. */
  async add(panels: readonly Panel[], author: string): Promise<void> {
    const hasFace = ({ cast, moment }: Panel) => cast.heads.has(moment.ids[0] ?? -1);
    const panel = panels.find(hasFace) ?? panels[0];
    if (!panel || this.#snapshots.length === MOST_SNAPSHOTS) return;
    const { moment, cast } = panel;
    const head = cast.heads.get(moment.ids[0] ?? -1) ?? [...cast.heads.values()][0];
    const side = this.#side;
    const { x, y } = centreOf(head ?? cast.box);
    const reach = head ? 2.4 * Math.max(widthOf(head), heightOf(head)) : widthOf(cast.box);
    const view = pinned(
      { x: side, y: side },
      side / reach,
      { x, y },
      { x: side / 2, y: side * 0.36 },
    );
    const density = this.sheet.pen.canvas.width / this.sheet.size.x;
    const pen = blankPen(Math.ceil(side * density), Math.ceil(side * density), {
      willReadFrequently: true,
    });
    pen.scale(density, density);
    await untilWhole(() => paintPicture(pen, moment, view, this.sheet.style.isOutline));
    this.#snapshots.push({ picture: pen.canvas, author });
  }

  paint(title: string, isRtl: boolean): Promise<Page> {
    const { sheet } = this;
    const { pen, size } = sheet;
    sheet.begin();
    const board = slab(MARGIN, MARGIN, size.x - 2 * MARGIN, size.y - 2 * MARGIN, 16);
    if (!sheet.style.isOutline) fill(pen, board, COLOURS.editTint);
    line(pen, board, INK, 3);
    const top = 1.5 * MARGIN + COVER_TITLE_HEIGHT;
    sheet.writeTitle(
      title,
      bounds(2 * MARGIN, 1.5 * MARGIN, size.x - 2 * MARGIN, top),
      [50, 38, 28, 20, 14],
    );
    const count = this.#snapshots.length;
    const { columns, rows, cell } = this.#gridFor(count);
    this.#snapshots.forEach(({ picture, author }, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, count - row * columns);
      const x =
        size.x / 2 +
        (isRtl ? -1 : 1) * ((index % columns) - (inRow - 1) / 2) * (this.#room.x / columns);
      const y = top + ((row + 0.5) * this.#room.y) / rows;
      moved(pen, x, y, 1, () => {
        pen.rotate((scatter(index, 5) - 0.5) * 0.14);
        const [half, label] = [cell * 0.4, author ? cell * 0.17 : 0];
        const card = bounds(-half - 3, -half - 3 - label / 2, half + 3, half + 3 + label / 2);
        fill(pen, slabOf(card, 4), WHITE);
        line(pen, slabOf(card, 4), INK, 1);
        pen.drawImage(picture, -half, card.top + 3, 2 * half, 2 * half);
        const name = { ...card, top: card.bottom - label - 3 };
        sheet.write(author, name, { sizes: [cell * 0.125, cell * 0.1, cell * 0.08] });
      });
    });
    return sheet.finish([title]);
  }

  release(): void {
    for (const { picture } of this.#snapshots) release(picture);
  }

  /** The columns that let the pictures be largest. */
  #gridFor(count: number) {
    const grids = upTo(Math.max(1, count)).map((index) => {
      const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
      return { columns, rows, cell: Math.min(this.#room.x / columns, this.#room.y / rows / 1.1) };
    });
    return grids.reduce((best, grid) => (grid.cell > best.cell ? grid : best));
  }
}

export async function paintContents(
  sheet: Sheet,
  chapters: readonly Chapter[],
  isRtl: boolean,
): Promise<Page[]> {
  const { x: width, y: height } = sheet.size;
  const pages: Page[] = [];
  const perPage = Math.ceil(chapters.length / Math.ceil(chapters.length / CONTENTS.rows));
  const step = Math.min(CONTENTS.tallestRow, (height - CONTENTS.top - 1.5 * MARGIN) / perPage);
  const [start, end] = isRtl ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const sizes = [Math.min(17, step * 0.62), 11, 9] as const;
  const titlesFrom = chapters.some(({ author }) => author) ? 0.34 : 0;
  for (let first = 0; first < chapters.length; first += perPage) {
    const listed = chapters.slice(first, first + perPage);
    sheet.begin();
    sheet.writeTitle(
      msg('Contents'),
      bounds(MARGIN, MARGIN, width - MARGIN, CONTENTS.top - 10),
      [36],
    );
    listed.forEach(({ author, title, page }, index) => {
      const top = CONTENTS.top + index * step;
      const along = (share: number) =>
        2 * MARGIN + (isRtl ? 1 - share : share) * (width - 4 * MARGIN);
      const cell = (from: number, to: number) =>
        bounds(Math.min(along(from), along(to)), top, Math.max(along(from), along(to)), top + step);
      if (author) sheet.write(author, cell(0, titlesFrom - 0.02), { sizes, align: start });
      sheet.write(title, cell(titlesFrom, 0.9), { sizes, align: start, colour: COLOURS.inkSoft });
      sheet.write(numberText(page), cell(0.9, 1), { sizes, align: end });
      line(sheet.pen, `M${along(0)} ${top + step}H${along(1)}`, '#cccccc', 0.6);
    });
    const words = listed.map(({ author, title, page }) => `${author} ${title} ${numberText(page)}`);
    pages.push(await sheet.finish([msg('Contents'), ...words]));
  }
  return pages;
}
