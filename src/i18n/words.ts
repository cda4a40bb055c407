export { msg, str } from '@lit/localize';

/** Words are looked up when shown, not when defined, so that they follow a change of language. */
export type Words = () => string;
