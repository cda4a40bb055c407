import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Child } from '../../support/child.ts';
import { LANDSCAPE, PORTRAIT, type Tablet } from '../../support/tablet.ts';
import { auditScreen } from './audit.ts';

const NARROW = { width: 507, height: 820 };
const SHORT = { width: 1024, height: 600 };

/** Each language takes the sizes that try it hardest. */
const SIZES = { en: [SHORT, LANDSCAPE], de: [NARROW], ar: [PORTRAIT] };
export const LANGUAGES = Object.keys(SIZES);

/** Gives each language all four sizes, and axe on every screen. */
export const ALL = process.env.SCREENS === 'all';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Names, and the names of languages, which are the same in every language. */
const UNTRANSLATED =
  /Stickman Stage|Pip|Zoë|Bo\b|Amira|Kofi|Mei|Otto|Bolt|English|Español|Français|Deutsch|Português|iPad|Safari|Chrome(book)?|Android|https?\S*|HTTPS|[\d.]+\s*[kMG]B|\S+\.(json|html|png|mp4|webm)/g;

/** Goes from screen to screen in one language, and checks each at its sizes. */
export class Walk extends Child {
  readonly faults: string[] = [];
  private readonly catalogue: Record<string, string>;
  private screens = 0;

  constructor(
    tablet: Tablet,
    private readonly language: string,
    /** All those in which this route is walked. */
    private readonly languages: readonly string[],
  ) {
    super(tablet);
    this.catalogue =
      language === 'en' ? {} : JSON.parse(readFileSync(`assets/locales/${language}.json`, 'utf8'));
  }

  /** Repainting the stage in software at each new size takes most of the time, and no check reads it. */
  static async withoutPainting({ context }: Tablet): Promise<void> {
    if (process.env.SCREENSHOTS) return;
    await context.addInitScript(() => {
      for (const method of ['drawImage', 'fill', 'fillRect', 'stroke']) {
        CanvasRenderingContext2D.prototype[method] = () => undefined;
      }
    });
  }

  say(english: string): string {
    return this.catalogue[english] ?? english.split(' #')[0];
  }

  /** Presses buttons by their English names. Of several with one name, the last is the topmost. */
  async go(...names: string[]): Promise<void> {
    for (const name of names) {
      const [within, english] = name.includes(' > ') ? name.split(' > ') : [undefined, name];
      await this.tap(this.button(this.say(english), within).last());
    }
  }

  async check(screen: string, shown?: string, { mostControls = Infinity } = {}): Promise<void> {
    const { page } = this.tablet;
    const sizes = ALL ? [NARROW, PORTRAIT, SHORT, LANDSCAPE] : SIZES[this.language];
    if (shown) await page.locator(shown).first().waitFor({ state: 'attached' });
    for (const [index, size] of sizes.entries()) {
      await page.setViewportSize(size);
      await this.settled();
      await this.settled();
      const { faults, controls, words } = await page.evaluate(auditScreen);
      if (controls === 0) faults.push('has no controls');
      if (controls > mostControls) faults.push(`has ${controls} controls`);
      // The markup is the same everywhere, so a screen takes axe's slow turn in one language.
      if (index === this.screens % sizes.length) {
        const isAxeDue =
          ALL || this.languages[this.screens % this.languages.length] === this.language;
        faults.push(...(isAxeDue ? await this.violations() : []), ...this.english(words));
      }
      this.faults.push(...faults.map((fault) => `${screen} at ${size.width}: ${fault}`));
      if (process.env.SCREENSHOTS)
        await this.tablet.screenshot(`${this.language}/${screen}-${size.width}`);
    }
    this.screens += 1;
  }

  private english(words: string[]): string[] {
    if (this.language === 'en') return [];
    const translations = new Set(Object.values(this.catalogue));
    return words
      .filter((text) => !translations.has(text))
      .filter(
        (text) =>
          text in this.catalogue ||
          (this.language === 'ar' && /[a-z]{3}/i.test(text.replace(UNTRANSLATED, ''))),
      )
      .map((text) => `"${text}" is not translated`);
  }

  private async violations(): Promise<string[]> {
    const { page } = this.tablet;
    if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
    return page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
      return violations.map(({ id, nodes }) => `axe ${id}: ${nodes[0].target.flat().join(' ')}`);
    });
  }
}
