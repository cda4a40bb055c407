/** What every browser gives for a key that an input method has taken. */
const COMPOSING_KEY_CODE = 229;

/** Safari says `isComposing: false` on the Enter that confirms Japanese or Chinese. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
