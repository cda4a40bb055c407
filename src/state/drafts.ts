import { Draft } from './draft.ts';
import { batch, derived, tracked } from './signals.ts';

/** Drafts as they are stored. `open` is the one that the child was last working on. */
export interface KeptDrafts<State> {
  readonly open?: State;
  readonly putBy: readonly State[];
}

type OfKind<State, Kind> = Extract<State, { readonly kind: Kind }>;

/**
 * The one way of being a draft. One is open at a time, and only `discard` throws it away. Whatever
 * else ends it calls `settle`, which commits it if it is whole and otherwise puts it by.
 */
export class Drafts<State extends { readonly kind: string }> {
  @tracked open?: Draft<State>;
  @tracked protected waiting: readonly Draft<State>[] = [];
  /** Put by because the child left, so it opens again when they come back. */
  @tracked interrupted?: Draft<State>;

  /** `commit` says whether the draft is done with: it went in, or it held no work. */
  constructor(private readonly commit: (state: State) => boolean) {}

  @derived get kept(): KeptDrafts<State> {
    const open = this.open ?? this.interrupted;
    const putBy = this.waiting.filter((draft) => draft !== open).map(({ state }) => state);
    return open ? { open: open.state, putBy } : { putBy };
  }

  openOf<Kind extends State['kind']>(kind: Kind): Draft<OfKind<State, Kind>> | undefined {
    const { open } = this;
    return open?.first.kind === kind ? (open as Draft<OfKind<State, Kind>>) : undefined;
  }

  putByOf<Kind extends State['kind']>(kind: Kind): Draft<OfKind<State, Kind>>[] {
    return this.waiting.filter(({ first }) => first.kind === kind) as Draft<OfKind<State, Kind>>[];
  }

  begin<Begun extends State>(state: Begun): Draft<Begun> {
    return this.resume(new Draft(state));
  }

  resume<Begun extends State>(draft: Draft<Begun>): Draft<Begun> {
    batch(() => {
      this.settle();
      this.forget(draft);
      this.open = draft;
    });
    return draft;
  }

  settle(): void {
    const { open } = this;
    if (!open) return;
    batch(() => {
      this.open = undefined;
      if (!this.commit(open.state)) this.waiting = [...this.waiting, open];
    });
  }

  /** Settles the open draft because the child is leaving the place where it is made. */
  interrupt(): void {
    const { open } = this;
    batch(() => {
      this.settle();
      if (open && this.waiting.includes(open)) this.interrupted = open;
    });
  }

  /** Its own Cancel, or Escape. */
  discard(): void {
    this.open = undefined;
  }

  forget(draft: Draft<State>): void {
    this.waiting = this.waiting.filter((other) => other !== draft);
    if (this.interrupted === draft) this.interrupted = undefined;
  }

  /** Takes up stored drafts, beside any begun meanwhile. A reload interrupts like anything else. */
  restore({ open, putBy }: KeptDrafts<State>): void {
    batch(() => {
      const left = open && !this.commit(open) ? [new Draft(open)] : [];
      this.waiting = [...putBy.map((state) => new Draft(state)), ...left, ...this.waiting];
      this.interrupted ??= left[0];
    });
  }

  /** Their owner has left the stage, and has them stored. */
  clear(): void {
    batch(() => {
      this.open = this.interrupted = undefined;
      this.waiting = [];
    });
  }
}
