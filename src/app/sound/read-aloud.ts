import { focusedElement } from '../../../components/kit/focus.ts';
import { OUTCOME_WORDS, termsOf } from '../../art/game/words.ts';
import type { Moment } from '../../audio/moment.ts';
import type { Reader } from '../../audio/reader.ts';
import { clipIn } from '../../audio/recording/clips.ts';
import { isSameLine } from '../../audio/speakers.ts';
import type { Editor } from '../../editor/editor.ts';
import { TRADES } from '../../scene/game/parts.ts';
import type { Id } from '../../scene/types.ts';
import { linesIn, type SpeechFrame } from '../../sim/frame.ts';
import { watch } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';
import { readableIn, spokenName } from './spoken-name.ts';

/** The words on a curtain or on a game's card. */
function signIn({ sign, frame: { game } }: Moment): string | undefined {
  if (game?.result) return OUTCOME_WORDS[game.result.outcome]();
  return game?.offer ? `${TRADES[game.offer.trade].label()}. ${termsOf(game.offer)}` : sign;
}

/** Reads out lines, titles, results, hints, refusals and whatever is tapped or reached with the keys. */
export class ReadAloud {
  private bubbles = new Map<Id, { speech: SpeechFrame }>();
  private sign?: string;
  private hint?: string;
  private focused?: HTMLElement;

  constructor(
    private readonly reader: Reader,
    private readonly settings: Settings,
    private readonly editor: Editor,
  ) {
    window.addEventListener('click', (event) => this.name(readableIn(event)), true);
    // Focus events stay inside the shadow root that they happen in, but a key's do not.
    window.addEventListener('keyup', ({ key }) => {
      const isMove = key === 'Tab' || key.startsWith('Arrow');
      if (isMove && focusedElement() !== this.focused) this.name(focusedElement());
      this.focused = focusedElement();
    });
    watch(
      () => editor.tool.hint?.(),
      (hint) => this.followHint(hint),
    );
    editor.document.notices.listen(
      (notice) => notice.kind === 'refused' && this.read(notice.why()),
    );
    const stopIfOff = () => this.isOn || reader.stop();
    settings.subscribe(stopIfOff);
    document.addEventListener('visibilitychange', stopIfOff);
  }

  get isOn(): boolean {
    const { readAloud, mute } = this.settings.all;
    // The microphone would take the reading for a line.
    const isListening = this.editor.actOut?.live?.voice.microphone === 'on';
    return readAloud && !mute && !isListening && !document.hidden && this.reader.hasVoice;
  }

  /** A line in the child's own voice needs no reading. */
  follow(moment: Moment): void {
    const { frame, recordings } = moment;
    const before = this.bubbles;
    this.bubbles = new Map();
    if (!this.isOn) return;
    const sign = signIn(moment);
    if (sign !== this.sign) {
      this.sign = sign;
      if (sign) this.read(sign, () => this.sign === sign);
    }
    for (const [id, speech] of linesIn(frame)) {
      if (clipIn(recordings, speech.recording)) continue;
      const known = before.get(id);
      const line = known && isSameLine(known.speech, speech) ? known : { speech };
      line.speech = speech;
      this.bubbles.set(id, line);
    }
    for (const [id, line] of this.bubbles) {
      if (line !== before.get(id)) this.read(line.speech.text, () => this.bubbles.get(id) === line);
    }
    this.reader.review();
  }

  hush(): void {
    this.bubbles.clear();
    this.sign = undefined;
    this.reader.review();
  }

  private followHint(hint: string | undefined): void {
    this.hint = hint;
    if (hint) this.read(hint, () => this.hint === hint);
    this.reader.review();
  }

  private name(element: HTMLElement | undefined): void {
    if (!element || element === document.body || !this.settings.get('readAloud')) return;
    this.reader.stop();
    this.reader.findVoices();
    this.read(spokenName(element));
  }

  private read(text: string, isWanted?: () => boolean): void {
    if (this.isOn) this.reader.read(text, isWanted);
  }
}
