export const inTextField = (event: Event): boolean =>
  event
    .composedPath()
    .some((target) => target instanceof HTMLInputElement && target.type === 'text');

/** Which way through history a key asks to go. A text field has an undo of its own. */
export function historyKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || inTextField(event)) return undefined;
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}
