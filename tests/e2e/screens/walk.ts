import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Locator } from 'playwright-core';
import type { Point } from '../../../src/maths/point.ts';
import { Child } from '../../support/child.ts';
import { LANDSCAPE, PORTRAIT, type Tablet } from '../../support/tablet.ts';
import { auditScreen } from './audit.ts';

const NARROW = { width: 507, height: 820 };
const SHORT = { width: 1024, height: 600 };

/** One each, since resizing costs more than checking. German's long words take the tightest. */
const SIZES = { de: [NARROW], ar: [LANDSCAPE] };

/** Gives each language all four sizes, and axe on every screen. German goes by keyboard. */
export const ALL = process.env.SCREENS === 'all';

/** Every other browser test is in English. */
export const LANGUAGES = ALL ? ['en', 'de', 'ar'] : ['de', 'ar'];

const MOST_TABS = 120;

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

  /** The window is the walk's to size, which it cannot do while the Cinema fills the screen. */
  static async withoutFullScreen({ context }: Tablet): Promise<void> {
    await context.addInitScript(() => {
      Element.prototype.requestFullscreen = async () => undefined;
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

  override async tap(target: Locator | Point): Promise<void> {
    if (!ALL || this.language !== 'de' || 'x' in target) return super.tap(target);
    const { keyboard } = this.tablet.page;
    await target.waitFor();
    await this.settled();
    const control = await target.elementHandle();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      if (await control.evaluate((each) => each.matches(':focus'))) {
        const isButton = await control.evaluate((each) => each.matches('button'));
        await keyboard.press(isButton ? 'Enter' : 'Space');
        return this.settled();
      }
      await keyboard.press('Tab');
    }
    this.faults.push(`Tab does not reach ${target}`);
    await super.tap(target);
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
