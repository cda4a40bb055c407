import { perObject } from '../../../maths/memory.ts';
import { scriptOf, type Script } from '../../../scene/script/script.ts';
import type { Id } from '../../../scene/types.ts';
import { TICKS_PER_SECOND } from '../../../sim/frame.ts';
import type { Spans } from '../../../sim/jobs/spans.ts';
import type { Run } from '../../../sim/timeline/run.ts';
import { derived, untracked } from '../../../state/signals.ts';
import type { DirectMode } from '../direct-mode.ts';
import type { DirectHost } from '../host.ts';
import { layOut, secondsAlong, type Layout, type Placed } from './layout.ts';
import { NOT_PLAYED, PlayedSoFar, type Played } from './played.ts';
import { timesOf } from './times.ts';
import { waitsForecast, waitsInPlay, type Wait } from './waits.ts';

export type ScriptHost = DirectHost & { readonly direct: DirectMode };

const NOTHING_KNOWN: Spans = { byId: new Map(), until: 0 };
/** How often a run that has left the forecast is laid out again. */
const REFRESH_TICKS = TICKS_PER_SECOND / 2;

const playedIn = perObject((run: Run) => new PlayedSoFar(run));

/** The cards on stage against time: as forecast, or as Play has them once a tap has made it differ. */
export class Timeline {
  constructor(private readonly editor: ScriptHost) {}

  @derived get script(): Script {
    return scriptOf(this.editor.direct.scene);
  }

  @derived get played(): Played {
    const { playback } = this.editor;
    return playback ? playedIn(playback.run).at(Math.floor(playback.tick)) : NOT_PLAYED;
  }

  @derived get layout(): Layout {
    const { script, known } = this;
    return layOut(script, timesOf(script, known, this.editor.direct.forecast.latestSpans));
  }

  /** Past the end of a finished forecast nobody knows the time. */
  @derived get seconds(): ReturnType<typeof secondsAlong> {
    return secondsAlong(this.layout, this.isFinal ? this.known.until : Infinity);
  }

  /** By the id of the card that waits. */
  @derived get waits(): ReadonlyMap<Id, Wait> {
    const { playback, direct } = this.editor;
    if (!playback) return this.isFinal ? waitsForecast(this.script, this.known) : new Map();
    // Whatever changes the rows' progress changes what is running too.
    const frame = untracked(() => playback.frame);
    return waitsInPlay(direct.scene, frame, this.played.running);
  }

  /** The tick at which the card was seen to begin. */
  startOf(cardId: Id): number | undefined {
    return this.known.byId.get(cardId)?.start;
  }

  /** Those that a card can be moved before, beside or after. */
  othersThan(cardId: Id): Placed[] {
    const { direct } = this.editor;
    return [...this.layout.cards.values()].filter(
      ({ entry: { card } }) => card.id !== cardId && !direct.isLocked(card.id),
    );
  }

  private get isFinal(): boolean {
    const { forecast } = this.editor.direct;
    return this.known === this.forecast && !forecast.isThinking;
  }

  @derived private get forecast(): Spans | undefined {
    const { forecast, scene } = this.editor.direct;
    return forecast.spansOf(scene);
  }

  @derived private get isAsForecast(): boolean {
    const { forecast, played } = this;
    return [...played.spans].every(([id, { start, end }]) => {
      const span = forecast?.byId.get(id);
      return span?.start === start && (end === undefined || span.end === end);
    });
  }

  @derived private get playedUntil(): number {
    return Math.floor((this.editor.playback?.tick ?? 0) / REFRESH_TICKS) * REFRESH_TICKS;
  }

  @derived private get known(): Spans {
    if (this.forecast && this.isAsForecast) return this.forecast;
    const { playback } = this.editor;
    return playback ? { byId: this.played.spans, until: this.playedUntil } : NOTHING_KNOWN;
  }
}

export const timelineOf = perObject((editor: ScriptHost) => new Timeline(editor));
