/** The font comes in subsets, which a canvas does not wait for and Safari never announces. */
import { FONT_FAMILY, SIZES } from '../theme/tokens.ts';

export const fontAt = (size: number): string => `800 ${size}px ${FONT_FAMILY}`;

/** Raises `load` when a subset has come, so that text set without it can be set again. */
export const subsets = new EventTarget();

const lettersAsked = new Set<string>();
const loaded = new WeakSet<FontFace>();

/** A subset that fails to load leaves the device's own font, which will do. */
export async function loadFontFor(text: string): Promise<void> {
  const faces = await document.fonts.load(fontAt(SIZES.text), text).catch(() => []);
  if (faces.every((face) => loaded.has(face))) return;
  for (const face of faces) loaded.add(face);
  subsets.dispatchEvent(new Event('load'));
}

/** Cheap enough for each time that text is set. */
export function askForLetters(text: string): void {
  const letters = [...text].filter((letter) => !lettersAsked.has(letter));
  for (const letter of letters) lettersAsked.add(letter);
  if (letters.length > 0) void loadFontFor(letters.join(''));
}

/** For pictures that cannot be drawn again. It names one letter of each subset. */
export const loadWholeFont = (): Promise<void> => loadFontFor('ałạжѣ');
