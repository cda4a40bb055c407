import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { canDownload, canSend, saveFiles, send } from '../../../src/share/files/deliver.ts';

const FILES = ['a.story.json', 'b.story.json'].map(
  (name) => new File(['{}'], name, { type: 'application/json' }),
);
let downloads;

beforeEach(() => {
  downloads = [];
  vi.useFakeTimers();
  const createElement = () => ({
    click() {
      downloads.push(this.download);
    },
  });
  vi.stubGlobal('document', { createElement });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('with no share sheet, as on plain HTTP, files are downloaded', async () => {
  vi.stubGlobal('navigator', { standalone: true });
  expect([canSend(FILES[0]), canDownload(FILES[0])]).toEqual([false, true]);
  await saveFiles(...FILES);
  expect(downloads).toEqual(['a.story.json', 'b.story.json']);
});

test('on an iPad’s home screen, one tap sends every file and downloads none', async () => {
  const share = vi.fn().mockRejectedValue(new DOMException('No tap', 'NotAllowedError'));
  share.mockResolvedValueOnce(undefined);
  vi.stubGlobal('navigator', { standalone: true, canShare: () => true, share });
  await saveFiles(...FILES);
  const sheets = share.mock.calls.map(([{ files }]) => files.map(({ name }) => name));
  expect(sheets).toEqual([['a.story.txt', 'b.story.txt']]);
  expect(downloads).toEqual([]);
});

test.each([
  ['AbortError', 'cancelled', []],
  ['NotAllowedError', 'saved', ['a.story.json']],
])('a share sheet that answers %s leaves the file %s', async (name, delivery, expected) => {
  vi.stubGlobal('navigator', { share: () => Promise.reject(new DOMException('', name)) });
  expect(await send(FILES[0])).toBe(delivery);
  expect(downloads).toEqual(expected);
});
