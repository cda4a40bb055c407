const FALLBACK_NAME = 'Stickman Stage';

/** File systems allow 255 bytes, and the ending and a browser's " (2)" need some of them. */
const LONGEST_STEM_BYTES = 120;

/** Separators, what Windows forbids, and marks that are unseen or turn the text around. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i;

function shortened(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(LONGEST_STEM_BYTES));
  return text.slice(0, read);
}

/** A child's own name for something, in any script, as a file name that every system takes. */
export function fileName(name: string, ending: string): string {
  const plain = name.replace(UNSAFE, ' ').replace(/^[. ]+/, '');
  const stem = shortened(plain).replace(/[. ]+$/, '');
  return `${stem.replace(WINDOWS_DEVICE, '$1_') || FALLBACK_NAME}.${ending}`;
}
