/** Sixteen hex digits from two 32-bit multiplicative hashes. Numbers print alike in every engine. */
export function hashOf(value: unknown): string {
  const text = JSON.stringify(value);
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code ^ (second >>> 15), 0x85ebca6b);
  }
  return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
