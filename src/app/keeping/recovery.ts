/** When Safari's network process dies, no connection to IndexedDB works until the page reloads. */
import type { Library } from '../../storage/library.ts';
import type { PutBy } from '../../storage/put-by.ts';
import { recall, remember } from './visit.ts';

export interface RecoveryHost {
  /** Whether a reload now would interrupt nothing. */
  isIdle(): boolean;
  reload(): void;
}

/** Long enough for a connection that was only dropped to come back. */
const CHECK_AFTER_MS = 1500;
const LEAST_MS_BETWEEN_RELOADS = 5 * 60 * 1000;

/** Keeps unsaved work outside the database while that fails, and reloads once if it is dead. */
export class Recovery {
  private checking = false;
  private hasSaved = false;

  constructor(
    private readonly library: Library,
    private readonly putBy: PutBy,
    private readonly host: RecoveryHost,
  ) {
    const { saver, database } = library;
    saver.subscribe(({ type }) => {
      if (type === 'saved') this.hasSaved = true;
      if (type === 'failed') putBy.write();
      else putBy.dropSaved();
    });
    database.failures.listen(() => this.checkSoon());
  }

  /** A second reload needs proof that the first one helped, and time, so there is never a loop. */
  private get mayReload(): boolean {
    const last = recall('recovered');
    if (last === undefined) return this.library.database.hasOpened;
    return this.hasSaved && Date.now() - Number(last) > LEAST_MS_BETWEEN_RELOADS;
  }

  private checkSoon(): void {
    if (this.checking || !this.mayReload) return;
    this.checking = true;
    setTimeout(() => void this.check(), CHECK_AFTER_MS);
  }

  private async check(): Promise<void> {
    const isDead = await this.library.database.isDead();
    this.checking = false;
    if (!isDead) return;
    if (!this.host.isIdle()) return this.checkSoon();
    // What cannot be put by is safer in this page, whose red notice offers it as a file.
    if (!this.putBy.write()) return;
    const now = String(Date.now());
    remember('recovered', now);
    if (recall('recovered') === now) this.host.reload();
  }
}
