import { html } from 'lit';
import '../../../components/share/comic.ts';
import { msg, str } from '../../i18n/words.ts';
import { firstUnplayed } from '../../player/unplayed.ts';
import {
  makeBook,
  makeComic,
  type Book,
  type Printed,
  type PrintJob,
} from '../../share/comic/comic.ts';
import { paperFor, type PrintStyle } from '../../share/comic/paper.ts';
import { canDownload, canSend, download, send } from '../../share/files/deliver.ts';
import { keepAwake } from '../../share/keep-awake.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Work } from './making.ts';
import { takeTurn } from './sheets.ts';

export type { BookEntry } from '../../share/comic/comic.ts';

interface Printing {
  readonly heading: string;
  make(job: PrintJob): Promise<Printed>;
  notesOn(printed: Printed): readonly (string | false | undefined)[];
}

interface Shown {
  readonly progress?: number;
  readonly made?: {
    readonly printed: Printed;
    readonly pdf: File;
    readonly pictures: () => Promise<void>;
  };
  readonly isSaved?: boolean;
}

/** The paper that was last chosen is still in the printer. */
const paperOf = (settings: Settings) => settings.get('paper') || paperFor(navigator.language);

/** The PDF is ready before it is asked for, since a share sheet opens only straight from a tap. */
async function withFiles(printed: Printed): Promise<Shown['made']> {
  const { pdfFile, pictureFiles, zipFile } = await import('../../share/comic/files.ts');
  const pdf = await pdfFile(printed);
  const pictures = async () => {
    const files = pictureFiles(printed);
    if (!canDownload(pdf)) await send(...files);
    else download(files.length === 1 && files[0] ? files[0] : await zipFile(files, printed.name));
  };
  return { printed, pdf, pictures };
}

function open(settings: Settings, printing: Printing): void {
  const { heading } = printing;
  const turn = takeTurn();
  let making: AbortController | undefined;
  turn.signal.addEventListener('abort', () => making?.abort());

  function show(style: PrintStyle, { progress = 0, made, isSaved = false }: Shown) {
    const saved = () => show(style, { made, isSaved: true });
    const share = async () => {
      if (made && (await send(made.pdf)) === 'saved') saved();
    };
    const save = async () => {
      if (!made || !canDownload(made.pdf)) return share();
      download(made.pdf);
      saved();
    };
    const savePictures = async () => {
      await made?.pictures();
      if (made && canDownload(made.pdf)) saved();
    };
    turn.show(
      html`<sm-share-comic
        heading=${heading}
        .printStyle=${style}
        .progress=${progress}
        .pages=${made?.printed.pages}
        .notes=${made ? printing.notesOn(made.printed).filter(Boolean) : []}
        .canSend=${!!made && canSend(made.pdf) && canDownload(made.pdf)}
        .isSaved=${isSaved}
        @sm-style=${({ detail }: CustomEvent<PrintStyle>) => restyle(detail)}
        @sm-save=${save}
        @sm-send=${share}
        @sm-pictures=${savePictures}
        @sm-close=${turn.end}
      ></sm-share-comic>`,
    );
  }

  async function make(style: PrintStyle) {
    making?.abort();
    const own = (making = new AbortController());
    const { signal } = own;
    const onProgress = (progress: number) => void (signal.aborted || show(style, { progress }));
    onProgress(0);
    keepAwake(signal);
    try {
      const printed = await printing.make({ style, signal, onProgress });
      if (printed.pages.length === 0) {
        const text =
          printed.leftOut.length > 0
            ? leftOutNote(printed)
            : msg('There are no stories to print yet.');
        return turn.fail(heading, [{ text }]);
      }
      const made = await withFiles(printed);
      if (!signal.aborted) show(style, { made });
    } catch (error) {
      const trouble = { text: msg('That did not work. Try again.'), detail: String(error) };
      if (!signal.aborted) turn.fail(heading, [trouble], msg('Your story is safe.'));
    } finally {
      own.abort();
    }
  }

  function restyle(style: PrintStyle) {
    if (style.paper !== paperOf(settings)) settings.set('paper', style.paper);
    return make(style);
  }

  void make({ paper: paperOf(settings), isOutline: false });
}

function leftOutNote({ leftOut }: Printed): string {
  const names = leftOut.join(', ');
  return names && msg(str`These could not be printed: ${names}`);
}

export function openComic(
  { story, takes }: Pick<Work, 'story' | 'takes'>,
  settings: Settings,
): void {
  open(settings, {
    heading: msg('Comic'),
    make: (job) => makeComic({ story, takes }, job),
    notesOn: ({ cutShort }) => [
      cutShort.length > 0 && msg('Your story is long. The comic shows how it begins.'),
      firstUnplayed(story, takes) && msg('Play it first, and what you do is in the comic!'),
    ],
  });
}

/** One book of many children's stories, each from a new page. */
export function openBook(book: Book, settings: Settings): void {
  open(settings, {
    heading: book.title,
    make: (job) => makeBook(book, job),
    notesOn(printed) {
      const names = printed.cutShort.join(', ');
      return [
        leftOutNote(printed),
        names && msg(str`These are long, so only their beginnings are printed: ${names}`),
      ];
    },
  });
}
