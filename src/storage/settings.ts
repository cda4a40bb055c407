import * as v from 'valibot';
import { tracked, watch } from '../state/signals.ts';

const switchedOn = v.fallback(v.boolean(), true);
const switchedOff = v.fallback(v.boolean(), false);

/** A new setting is one line here. A value that is missing or damaged gives its fallback. */
const SettingsSchema = v.object({
  /** A language tag, or empty to follow the device. */
  language: v.fallback(v.string(), ''),
  mute: switchedOff,
  readAloud: switchedOff,
  justTheBasics: switchedOff,
  hideGames: switchedOff,
  inspector: switchedOff,
  microphone: switchedOn,
  camera: switchedOn,
  /** From the camera or from a file. Until it is set, it is as `camera` is. */
  photos: switchedOn,
  sharing: switchedOn,
  /** Authors' names are left out of all that is shared. */
  hideNames: switchedOff,
  /** For comics. Empty is as is usual in the region. */
  paper: v.fallback(v.picklist(['', 'a4', 'letter']), ''),
  installNoticeSeen: switchedOff,
  /** The pointing hand has been followed to its end, or skipped. */
  welcomed: switchedOff,
});
export type SettingValues = Readonly<v.InferOutput<typeof SettingsSchema>>;

const STORAGE_KEY = 'stickman-stage:settings';

type Chosen = Readonly<Record<string, unknown>>;
type Store = Pick<Storage, 'getItem' | 'setItem'>;

/**
 * The whole tablet's settings. They are in localStorage, so as to be known before anything is
 * drawn. Where that is refused, they last as long as the page.
 */
export class Settings {
  @tracked private values: SettingValues;
  private choices: Chosen = {};

  constructor(private readonly store: () => Store = () => localStorage) {
    this.values = this.adopt(this.stored());
  }

  get all(): SettingValues {
    return this.values;
  }

  /** Only what somebody has set, as a backup holds it. */
  get chosen(): Chosen {
    return this.choices;
  }

  get<Key extends keyof SettingValues>(key: Key): SettingValues[Key] {
    return this.values[key];
  }

  set<Key extends keyof SettingValues>(key: Key, value: SettingValues[Key]): void {
    this.keep({ ...this.choices, [key]: value });
  }

  /** Takes a backup's choices, except where this tablet has made its own. */
  restore(chosen: Chosen): void {
    this.keep({ ...chosen, ...this.choices });
  }

  /** Takes up what another window has set. */
  refresh(): void {
    this.adopt(this.stored());
  }

  /** Calls the listener after each change. Returns the way to stop. */
  subscribe(listener: (values: SettingValues) => void): () => void {
    return watch(
      () => this.values,
      (values) => listener(values),
    );
  }

  private adopt(choices: Chosen): SettingValues {
    this.choices = choices;
    this.values = v.parse(SettingsSchema, { photos: choices.camera, ...choices });
    return this.values;
  }

  private keep(choices: Chosen): void {
    try {
      this.store().setItem(STORAGE_KEY, JSON.stringify(choices));
    } catch {
      // The choice still holds for this page.
    }
    this.adopt(choices);
  }

  private stored(): Chosen {
    try {
      const text = this.store().getItem(STORAGE_KEY) ?? '{}';
      return v.parse(v.record(v.string(), v.unknown()), JSON.parse(text));
    } catch {
      return this.choices;
    }
  }
}
