/** Threads' own time, from Chromium's trace. Waiting for a core or the GPU is not in it. */
import type { Tablet } from '../../support/tablet.ts';

/** In microseconds: `ts` and `dur` by the wall clock, and `tdur` by the thread's. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { name?: string; data?: { message?: string } };
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];

/** Everything that runs script, and the collection of its garbage. */
export const SCRIPT =
  /^(FireAnimationFrame|TimerFire|EventDispatch|FunctionCall|RunMicrotasks|M..orGC)$/;
/** That, and style, layout, paint and all else. */
export const ALL_WORK = /^RunTask$/;

export const total = (spans: readonly { cost: number }[]): number =>
  spans.reduce((sum, { cost }) => sum + cost, 0);

export class Trace {
  static async of({ context, page }: Tablet, work: () => Promise<unknown>): Promise<Trace> {
    const browser = context.browser();
    await browser.startTracing(page, { categories: CATEGORIES });
    await work();
    const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const { pid, tid } = events.find(({ args }) => args.data?.message === 'draw');
    const inPage = events.filter((event) => event.pid === pid);
    return new Trace(
      inPage.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0)),
      tid,
    );
  }

  private readonly events: readonly TraceEvent[];

  /** Of one thread of the page: the main one, unless it came from `worker`. */
  private constructor(
    private readonly inPage: readonly TraceEvent[],
    thread: number,
  ) {
    this.events = inPage.filter(({ tid }) => tid === thread);
  }

  /** The one that did the work, and not its spare. */
  get worker(): Trace {
    const threads = this.inPage.filter(({ args }) => args.name === 'DedicatedWorker thread');
    const traces = threads.map(({ tid }) => new Trace(this.inPage, tid));
    return traces.sort((a, b) => b.events.length - a.events.length)[0];
  }

  /** When the probe noticed each of these. */
  moments(mark: 'frame' | 'draw' | 'touch'): number[] {
    return this.events.filter(({ args }) => args.data?.message === mark).map(({ ts }) => ts);
  }

  /** From the start of each frame to that of the next: the milliseconds of script, and whether it drew. */
  frames(): { script: number; drew: boolean }[] {
    const [starts, draws, spans] = [
      this.moments('frame'),
      this.moments('draw'),
      this.spans(SCRIPT),
    ];
    return starts.slice(1).map((until, index) => {
      const isIn = (moment: number) => moment > starts[index] && moment <= until;
      return { script: total(spans.filter(({ end }) => isIn(end))), drew: draws.some(isIn) };
    });
  }

  /** The outermost events of a kind: when each ended, and the milliseconds that it took. */
  spans(kind: RegExp): { start: number; end: number; cost: number }[] {
    const spans = [];
    for (const { name, ts, dur = 0, tdur = 0 } of this.events) {
      if (kind.test(name) && ts >= (spans.at(-1)?.end ?? 0))
        spans.push({ start: ts, end: ts + dur, cost: tdur / 1000 });
    }
    return spans;
  }
}
