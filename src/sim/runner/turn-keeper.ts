import { isGame } from '../../scene/game/parts.ts';
import { rowsOf, type Row } from '../../scene/script/rows.ts';
import { firstOfTurn, scriptOf, turnUpTo } from '../../scene/script/script.ts';
import type { Entry, Script } from '../../scene/script/script.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { ActionRunner } from './runner.ts';
import type { Progress, Turns } from './schedule.ts';
import { rowsToRelease, type Standing } from './stalemate.ts';

/** By row: the cards that it has given up waiting for, and where in its queue it did so. */
export type TurnsState = Map<Id, { readonly laps: number; readonly next: number; ids: Id[] }>;

export const newTurnsState = (): TurnsState => new Map();

interface Cast {
  runnerFor(rowId: Id): ActionRunner | undefined;
  isAway(rowId: Id): boolean;
  isKnockedOut(rowId: Id): boolean;
}

/** How often in one tick cards that take no time can pass the turn on. */
const MOST_PASSES = 8;

/** Starts each row's cards when their turn has come. */
export class TurnKeeper implements Turns {
  readonly #script: Script;
  readonly #rows = new Map<Id, { row: Row; runner: ActionRunner }>();
  readonly #hasLinks: boolean;
  /** The viewer can make a rule fire, however still the stage is. */
  readonly #isOpen: boolean;

  constructor(
    private readonly scene: Scene,
    private readonly givenUp: TurnsState,
    private readonly cast: Cast,
  ) {
    this.#script = scriptOf(scene);
    for (const row of rowsOf(scene)) {
      const runner = cast.runnerFor(row.id);
      if (runner) this.#rows.set(row.id, { row, runner });
    }
    this.#hasLinks = [...this.#script.values()].some(({ card }) => card.after_id ?? card.with_id);
    this.#isOpen =
      isGame(scene) ||
      scene.rules.some(({ enabled = true, trigger }) => enabled && trigger.type === 'tapped');
  }

  /** `isStalled` says whether nothing at all is going on. */
  proceed(isStalled: () => boolean): void {
    if (this.#hasLinks) this.#breakStalemates(isStalled);
    for (let pass = 0, hasBegun = true; hasBegun && pass < MOST_PASSES; pass++) {
      hasBegun = false;
      for (const [id, { runner }] of this.#rows)
        if (!this.cast.isAway(id) && runner.proceed()) hasBegun = this.#hasLinks;
    }
  }

  keepsWaiting(rowId: Id): boolean {
    return this.#hasLinks && this.#awaitedBy(rowId) !== undefined;
  }

  shareATurn(cardId: Id, otherId: Id): boolean {
    const script = this.#script;
    return this.#hasLinks && firstOfTurn(script, cardId) === firstOfTurn(script, otherId);
  }

  #awaitedBy(rowId: Id): Entry | undefined {
    const own = this.#rows.get(rowId);
    if (!own) return undefined;
    const progress = own.runner.progress;
    const card = own.row.queue[progress.next];
    const link = card && this.#script.get(card.id)?.link;
    if (!link) return undefined;
    const turn = turnUpTo(this.#script, link.leadId);
    const givenUp = this.#givenUpBy(rowId, progress);
    return (link.how === 'with' ? turn.slice(0, 1) : turn).find(
      (lead) =>
        lead.row.id !== rowId &&
        !givenUp.includes(lead.card.id) &&
        this.#isToCome(lead, progress.laps, link.how === 'with' ? 'begin' : 'end'),
    );
  }

  /** Rows that both repeat keep in step, round for round. */
  #isToCome(
    { card, row, index, isPlayed, isRepeated }: Entry,
    laps: number,
    what: 'begin' | 'end',
  ) {
    const progress = this.#rows.get(row.id)?.runner.progress;
    if (!progress || !isPlayed || this.cast.isAway(row.id) || this.cast.isKnockedOut(row.id))
      return false;
    if (isRepeated && progress.laps !== laps) return progress.laps < laps;
    const { next, cards, asides } = progress;
    const isAmong = (runs: typeof asides.begun) => runs.some(({ action }) => action.id === card.id);
    if (index >= next || isAmong(asides.toBegin)) return true;
    return what === 'end' && (cards.some(({ id }) => id === card.id) || isAmong(asides.begun));
  }

  #givenUpBy(rowId: Id, { laps, next }: Progress): readonly Id[] {
    const known = this.givenUp.get(rowId);
    return known?.laps === laps && known.next === next ? known.ids : [];
  }

  #breakStalemates(isStalled: () => boolean): void {
    const rows = new Map<Id, Standing & { lead?: Entry }>();
    for (const [id, { runner }] of this.#rows) {
      if (this.cast.isAway(id)) continue;
      const { progress } = runner;
      // The end of an aside may be what another row is waiting for.
      const hasAsides = progress.asides.toBegin.length + progress.asides.begun.length > 0;
      const lead = progress.isFree && !hasAsides ? this.#awaitedBy(id) : undefined;
      rows.set(id, { progress, lead, awaits: lead?.row.id });
    }
    const standings = [...rows.values()];
    if (!standings.some(({ lead }) => lead)) return;
    const awaitsMessage = standings.some(({ progress }) => progress.waiting);
    const mayRulesFire = this.#isOpen || !awaitsMessage || !isStalled();
    for (const id of rowsToRelease(this.scene, rows, mayRulesFire)) {
      const { lead, progress } = rows.get(id) ?? {};
      if (!lead || !progress) continue;
      const ids = [...this.#givenUpBy(id, progress), lead.card.id];
      this.givenUp.set(id, { laps: progress.laps, next: progress.next, ids });
    }
  }
}
