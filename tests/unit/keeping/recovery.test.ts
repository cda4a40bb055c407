import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Recovery } from '../../../src/app/keeping/recovery.ts';
import { Library } from '../../../src/storage/library.ts';
import { PutBy } from '../../../src/storage/put-by.ts';
import { fillDisk, keep, onBlankTablet, reopened } from '../storage/shelf-rig.ts';
import { webStorage, withBalls, withVoice } from '../storage/shelf-rig.ts';

onBlankTablet();

beforeEach(() => {
  vi.stubGlobal('localStorage', webStorage(20_000));
  vi.stubGlobal('sessionStorage', webStorage());
});

/** As in Safari once its network process has gone. Gives what a reload does to it. */
function killDatabase() {
  const lost = () => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  };
  const mocks = [
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(lost),
    vi.spyOn(indexedDB, 'open').mockImplementation(lost),
  ];
  return () => mocks.forEach((mock) => mock.mockRestore());
}

async function loadPage() {
  vi.clearAllTimers();
  const library = new Library();
  const putBy = new PutBy(library);
  const host = { isIdle: vi.fn(() => true), reload: vi.fn() };
  new Recovery(library, putBy, host);
  await putBy.takeUp();
  await library.saver.flush();
  return { library, ...host };
}

async function wait(seconds) {
  for (let step = 0; step < seconds; step++) {
    await vi.advanceTimersByTimeAsync(1000);
    await new Promise(setImmediate);
  }
}

const LONG_VOICE = 'QUJD'.repeat(10_000);

describe('when the database dies', () => {
  test('the page reloads once, and every edit, voice and draft is saved at the start', async () => {
    const { library, reload } = await loadPage();
    const old = await keep(library, 'ana', withVoice(withBalls(1), LONG_VOICE));
    const revive = killDatabase();
    library.change(old, withVoice(withBalls(2), LONG_VOICE));
    const fresh = library.add(withVoice(withBalls(3)), 'ben');
    void library.attachments.put(old.id, 'draft', Uint8Array.of(7));
    await wait(30);
    expect(reload).toHaveBeenCalledOnce();

    revive();
    const next = await loadPage();
    expect(await reopened(old.id)).toEqual(withVoice(withBalls(2), LONG_VOICE));
    expect(await reopened(fresh.id)).toEqual(withVoice(withBalls(3)));
    expect((await next.library.catalogue()).stories).toHaveLength(2);
    expect((await new Library().attachments.of(old.id)).get('draft')).toEqual(Uint8Array.of(7));
    expect(localStorage.length).toBe(0);
  });

  test('and a reload does not help, there is no second, and the work still waits', async () => {
    const first = await loadPage();
    const voiced = await keep(first.library, 'ana', withVoice(withBalls(1)));
    const revive = killDatabase();
    first.library.change(voiced, withVoice(withBalls(2)));
    const { id } = first.library.add(withBalls(3), 'ana');
    await wait(5);
    const second = await loadPage();
    expect(await second.library.glimpse(id)).toEqual(withBalls(3));
    await wait(600);
    expect(second.reload).not.toHaveBeenCalled();

    revive();
    await loadPage();
    expect([await reopened(voiced.id), await reopened(id)]).toEqual([
      withVoice(withBalls(2)),
      withBalls(3),
    ]);
  });

  test('again after a reload that helped, the next waits five minutes', async () => {
    sessionStorage.setItem('stickman-stage:recovered', String(Date.now()));
    const { library, reload } = await loadPage();
    const handle = await keep(library, 'ana', withBalls(1));
    killDatabase();
    library.change(handle, withBalls(2));
    await wait(295);
    expect(reload).not.toHaveBeenCalled();
    await wait(20);
    expect(reload).toHaveBeenCalledOnce();
  });

  test('with nothing unsaved, looking at the shelf is enough, once nothing is in hand', async () => {
    const { library, reload, isIdle } = await loadPage();
    await keep(library, 'ana', withBalls(1));
    killDatabase();
    isIdle.mockReturnValue(false);
    await library.catalogue();
    await wait(10);
    expect(reload).not.toHaveBeenCalled();
    isIdle.mockReturnValue(true);
    await wait(2);
    expect(reload).toHaveBeenCalledOnce();
  });

  test.each([
    ['the work does not fit outside it', withVoice(withBalls(2), LONG_VOICE), () => undefined],
    [
      'the reload could not be noted',
      withBalls(2),
      () => vi.stubGlobal('sessionStorage', webStorage(0)),
    ],
  ])('the page stays if %s', async (_why, story, arrange) => {
    const { library, reload } = await loadPage();
    const handle = await keep(library, 'ana', withBalls(1));
    arrange();
    killDatabase();
    library.change(handle, story);
    await wait(30);
    expect(reload).not.toHaveBeenCalled();
  });

  test('what another window saved meanwhile is kept too', async () => {
    const { library } = await loadPage();
    const handle = await keep(library, 'ana', withBalls(1));
    const revive = killDatabase();
    library.change(handle, withBalls(2, 'Mine'));
    await library.saver.flush();
    revive();
    const other = new Library();
    other.change((await other.open(handle.id)).handle, withBalls(3, 'Theirs'));
    await other.saver.flush();
    const { stories } = await (await loadPage()).library.catalogue();
    expect(stories.map(({ name }) => name).sort()).toEqual(['Mine', 'Theirs']);
  });
});

test('a full disk brings no reload, and its unsaved work is put by until it is erased', async () => {
  const { library, reload } = await loadPage();
  const disk = fillDisk();
  library.add(withBalls(1), 'ana');
  await wait(30);
  expect(reload).not.toHaveBeenCalled();
  expect(localStorage.length).toBe(1);
  disk.mockRestore();
  await library.eraseShelf('ana');
  expect(localStorage.length).toBe(0);
});
