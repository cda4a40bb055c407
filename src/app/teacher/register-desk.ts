import { html } from 'lit';
import '../../../components/teacher/register.ts';
import { numberText } from '../../i18n/format.ts';
import { currentTranslation } from '../../i18n/translation.ts';
import { msg, str } from '../../i18n/words.ts';
import {
  BLANK_DRAFT,
  linesOf,
  newcomers,
  RegisterDraft,
  shelvesFor,
} from '../../register/draft.ts';
import type { Correction, Line } from '../../register/draft.ts';
import { registerText } from '../../register/file.ts';
import { REGISTER_LIMITS, TROUBLES, type Trouble } from '../../register/limits.ts';
import { readRegister } from '../../register/read.ts';
import { pickFiles } from '../../share/files/pick.ts';
import type { Library } from '../../storage/library.ts';
import { checked, type Shelf } from '../../storage/records.ts';
import { TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import { offerUndo } from '../keeping/notices.ts';
import type { Layer } from '../layer.ts';

/** The attachment of the teacher's shelf that holds the list until it is added. */
const REGISTER_DRAFT = 'draft register';

export interface RegisterHost {
  readonly library: Library;
  readonly dialog: Layer;
  /** Does something, says so if it fails, and then shows the tablet as it has become. */
  act(work: () => unknown): Promise<void>;
}

/** Add a class: what its dialog shows, and what its buttons do. */
export class RegisterDesk {
  private read = readRegister('');
  /** With the last file or paste, which was not taken in. */
  private refusal?: Trouble;
  /** What the file has just taken the place of. */
  private replaced?: RegisterDraft;
  private isOpen = true;

  static async open(host: RegisterHost): Promise<void> {
    const { attachments, shelves } = host.library;
    const kept = checked(
      RegisterDraft,
      (await attachments.of(TEACHER_SHELF_ID)).get(REGISTER_DRAFT),
    );
    new RegisterDesk(host, await shelves.stored()).change(kept ?? BLANK_DRAFT);
  }

  private constructor(
    private readonly host: RegisterHost,
    private readonly shelves: readonly Shelf[],
    private draft = BLANK_DRAFT,
  ) {}

  private change(change: Partial<RegisterDraft>): void {
    const [before, draft] = [this.draft, { ...this.draft, ...change }];
    this.draft = draft.text.trim() ? draft : { ...BLANK_DRAFT, text: draft.text };
    this.refusal = this.replaced = undefined;
    if (draft.text !== before.text || draft.isList !== before.isList)
      this.read = readRegister(draft.text, draft.isList);
    void this.keep(this.draft);
    this.draw();
  }

  private keep(draft?: RegisterDraft): Promise<unknown> {
    const kept = draft?.text.trim() ? draft : undefined;
    return this.host.library.attachments.put(TEACHER_SHELF_ID, REGISTER_DRAFT, kept);
  }

  private refuse(trouble: Trouble): void {
    this.refusal = trouble;
    this.draw();
  }

  private correct(key: string, correction: Correction): void {
    const { corrections } = this.draft;
    this.change({ corrections: { ...corrections, [key]: { ...corrections[key], ...correction } } });
  }

  private type(text: string): void {
    if (text.length > REGISTER_LIMITS.bytes) this.refuse('too_large');
    else this.change({ text });
  }

  /** A file takes the place of the text, which Undo brings back. One that is refused changes nothing. */
  private async takeFile(file?: File): Promise<void> {
    if (!file) return;
    const text = await registerText(file, currentTranslation().language);
    if (!text.ok) return this.refuse(text.error);
    const read = readRegister(text.value);
    if (!read.ok) return this.refuse(read.error);
    const before = this.draft;
    this.change({ text: text.value, isList: undefined, isSwapped: undefined });
    if (before.text.trim()) this.replaced = before;
    this.draw();
  }

  private close(work?: () => Promise<unknown>): Promise<void> {
    this.isOpen = false;
    this.host.dialog.hide();
    return this.host.act(() => work?.());
  }

  private async add(lines: readonly Line[]): Promise<void> {
    const { library } = this.host;
    const added = shelvesFor(lines);
    await library.shelves.put(...added);
    await this.keep(undefined);
    const undo = async () => {
      const { stories, figures } = await library.catalogue();
      const inUse = new Set([...stories, ...figures].map(({ shelfId }) => shelfId));
      for (const { id } of added) if (!inUse.has(id)) await library.shelves.erase(id);
      await this.keep(this.draft);
    };
    const count = numberText(added.length);
    offerUndo('ph:paw-print', msg(str`Children added: ${count}`), () => void this.host.act(undo));
  }

  private draw(): void {
    if (!this.isOpen) return;
    const { read, draft, replaced } = this;
    const lines = read.ok ? linesOf(read.value.entries, draft, this.shelves) : [];
    const trouble = this.refusal ?? (read.ok ? undefined : read.error);
    this.host.dialog.show(
      html`<sm-register
        .text=${draft.text}
        .lines=${lines}
        .adding=${newcomers(lines).length}
        .isList=${read.ok ? read.value.isList : draft.isList}
        .isOrderGuessed=${read.ok && read.value.isOrderGuessed === true && !draft.isSwapped}
        .problem=${trouble && TROUBLES[trouble]()}
        .isReplaced=${replaced !== undefined}
        @sm-undo=${() => this.change({ ...replaced })}
        @sm-text=${({ detail }: CustomEvent<string>) => this.type(detail)}
        @sm-pick=${async () => this.takeFile((await pickFiles(false))[0])}
        @sm-file=${({ detail }: CustomEvent<File>) => this.takeFile(detail)}
        @sm-correct=${({ detail }: CustomEvent<[string, Correction]>) => this.correct(...detail)}
        @sm-swap=${() => this.change({ isSwapped: !draft.isSwapped })}
        @sm-list=${({ detail }: CustomEvent<boolean>) => this.change({ isList: detail })}
        @sm-done=${() => this.isOpen && this.close(() => this.add(lines))}
        @sm-cancel=${() => this.close(() => this.keep(undefined))}
        @sm-close=${() => this.close()}
      ></sm-register>`,
    );
  }
}
