/** Words that wait to be read, or are being read. */
export interface Reading {
  readonly text: string;
  /** Once false, it is dropped or cut short at the next `review`. */
  readonly isWanted: () => boolean;
}

const languageOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/**
 * From the worst up, by identifier since the names are translated. Apple lists its joke voices and
 * Eloquence first and marks every voice as the default; eSpeak is ChromeOS's robot.
 */
const POOR_VOICES = [
  /^com\.apple\.eloquence\./,
  /^com\.apple\.speech\.synthesis\.voice\./,
  /espeak/i,
];

function qualityOf({ voiceURI }: Pick<SpeechSynthesisVoice, 'voiceURI'>): number {
  const place = POOR_VOICES.findIndex((pattern) => pattern.test(voiceURI));
  return place < 0 ? POOR_VOICES.length : place;
}

/** A voice that needs the network would send a child's words away, so it is never used. */
export function offlineVoice<
  Voice extends Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'voiceURI'>,
>(voices: readonly Voice[], language: string, deviceTags: readonly string[]): Voice | undefined {
  const fitting = voices.filter(
    ({ lang, localService }) => localService && languageOf(lang) === languageOf(language),
  );
  const highest = Math.max(...fitting.map(qualityOf));
  const best = fitting.filter((voice) => qualityOf(voice) === highest);
  return best.find(({ lang }) => deviceTags.includes(lang.replace('_', '-'))) ?? best[0];
}

/** Reads one thing after another in the page's language. With no offline voice it does nothing. */
export class Reader {
  private readonly speech = 'speechSynthesis' in window ? window.speechSynthesis : undefined;
  private waiting: Reading[] = [];
  private current?: Reading;
  private voices = this.speech?.getVoices() ?? [];

  constructor() {
    // Some browsers list their voices only a moment after they are first asked.
    if (this.speech) this.speech.onvoiceschanged = () => this.findVoices();
  }

  get hasVoice(): boolean {
    return this.voice !== undefined;
  }

  findVoices(): void {
    this.voices = this.speech?.getVoices() ?? [];
  }

  read(text: string, isWanted = () => true): void {
    if (text.trim() === '' || !this.hasVoice) return;
    this.waiting.push({ text, isWanted });
    this.review();
  }

  review(): void {
    this.waiting = this.waiting.filter(({ isWanted }) => isWanted());
    if (this.current?.isWanted() === false) this.cut();
    const { voice } = this;
    const next = this.current || !voice ? undefined : this.waiting.shift();
    if (!next || !voice) return;
    this.current = next;
    const utterance = new SpeechSynthesisUtterance(next.text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.onend = utterance.onerror = () => {
      if (this.current !== next) return;
      this.current = undefined;
      this.review();
    };
    this.speech?.speak(utterance);
  }

  stop(): void {
    this.waiting = [];
    if (this.current) this.cut();
  }

  private get voice(): SpeechSynthesisVoice | undefined {
    return offlineVoice(this.voices, document.documentElement.lang, navigator.languages);
  }

  private cut(): void {
    this.current = undefined;
    this.speech?.cancel();
  }
}
