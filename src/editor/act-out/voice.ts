import type { Performance, SpokenLine } from '../../scene/performance.ts';
import type { Id } from '../../scene/types.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import { tracked } from '../../state/signals.ts';
import type { OpenDocument } from '../document.ts';
import type { HeardLine, Listen, Listening } from './host.ts';
import { likelierSpeaker } from './speaker.ts';

/** `off` is the teacher's choice. `absent` is refused, missing or lost. */
export type MicrophoneState = 'asking' | 'on' | 'off' | 'absent';

/** The child's voice during a performance, as lines at ticks whose recordings the document holds. */
export class LiveVoice {
  @tracked microphone: MicrophoneState;
  /** How far it holds a mouth open now. */
  @tracked openness = 0;
  private listening?: Listening;
  private isClosed = false;
  /** The picture can fall behind the microphone's clock, so the two are noted side by side. */
  private clock: { seconds: number; tick: number }[] = [];
  private over: readonly SpokenLine[] = [];
  private latest: readonly SpokenLine[] = [];
  /** Recordings of lines still being said, which a longer one replaces unless Undo may want them. */
  private passing = new Set<string>();
  private readonly name = `voice-${Date.now().toString(36)}`;

  constructor(
    listen: Listen,
    private readonly document: Pick<OpenDocument, 'voices'>,
  ) {
    const asked = listen();
    this.microphone = asked ? 'asking' : 'off';
    void asked?.then((listening) => {
      if (this.isClosed) return listening?.close();
      this.listening = listening;
      this.microphone = listening ? 'on' : 'absent';
    });
  }

  /** The line that is still being said, as it was last cut. */
  get open(): SpokenLine | undefined {
    return this.latest[this.over.length];
  }

  /** Goes on after these lines, and forgets what has been heard since. */
  beginAfter(lines: readonly SpokenLine[]): void {
    this.over = this.latest = lines;
    this.clock = [];
    this.keepAll();
  }

  /** Call it for each picture of the performance. */
  follow(tick: number): void {
    const { listening, clock } = this;
    if (!listening) return;
    if (clock.length === 0) listening.beginHere();
    clock.push({ seconds: listening.seconds(), tick });
    if (listening.isLost()) this.microphone = 'absent';
    this.openness = listening.openness();
  }

  /** Every line so far. One that no touch claims is `chosenId`'s. */
  lines(inputs: Performance['inputs'], chosenId: Id): readonly SpokenLine[] {
    const heard = this.clock.length > 0 ? this.listening?.cut() : undefined;
    const lines = [...this.over];
    for (const each of heard ?? []) {
      const before = lines.at(-1);
      const free = before ? before.tick + Math.ceil(before.seconds * TICKS_PER_SECOND) : 0;
      const [from, until] = [this.tickAt(each.at), this.tickAt(each.at + each.seconds)];
      const id = likelierSpeaker({ inputs, lines }, from, until) ?? chosenId;
      const seconds = Number(each.seconds.toFixed(2));
      lines.push({ id, tick: Math.max(from, free), seconds, recording: this.keep(each) });
      if (each.isOver) this.over = [...lines];
    }
    return (this.latest = lines);
  }

  /** A step has ended with the recordings as they are. */
  keepAll(): void {
    this.passing = new Set();
  }

  /** Drops the recordings that the latest lines have replaced. */
  dropReplaced(): void {
    for (const key of this.passing) {
      if (this.latest.some(({ recording }) => recording === key)) continue;
      const others = Object.entries(this.document.voices).filter(([each]) => each !== key);
      this.document.voices = Object.fromEntries(others);
      this.passing.delete(key);
    }
  }

  close(): void {
    this.isClosed = true;
    this.listening?.close();
  }

  private tickAt(seconds: number): number {
    const { clock } = this;
    return Math.round((clock.findLast((each) => each.seconds <= seconds) ?? clock[0])?.tick ?? 0);
  }

  private keep(line: HeardLine): string {
    const { document } = this;
    const key = [this.name, ...[line.at, line.seconds].map((time) => Math.round(time * 100))].join(
      '-',
    );
    if (Object.hasOwn(document.voices, key)) return key;
    document.voices = { ...document.voices, [key]: line.recording() };
    this.passing.add(key);
    return key;
  }
}
