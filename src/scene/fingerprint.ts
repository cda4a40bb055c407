/** Its length and two 32-bit hashes. `crypto.subtle` is slow to answer, and missing on plain HTTP. */
export function fingerprint(text: string): string {
  let [first, second] = [0x811c9dc5, 1];
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second + text.charCodeAt(index), 0x5bd1e995) ^ (second >>> 15);
  }
  return [text.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join('-');
}
