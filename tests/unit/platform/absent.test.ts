/** What the app does in a browser that lacks, or refuses, something that it can do without. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Updates } from '../../../src/app/keeping/updates.ts';
import { recall, remember } from '../../../src/app/keeping/visit.ts';
import { Loudspeaker } from '../../../src/audio/loudspeaker.ts';
import { Reader } from '../../../src/audio/reader.ts';
import { startRecording } from '../../../src/audio/recording/microphone.ts';
import { openCamera } from '../../../src/lift/photo/camera.ts';
import { emptyInbox, watchLaunches } from '../../../src/share/files/arrivals.ts';
import { keepAwake } from '../../../src/share/keep-awake.ts';
import { askToPersist, measureSpace } from '../../../src/storage/space.ts';

const { signal } = new AbortController();
const refuse = () => Promise.reject(new DOMException('No', 'NotAllowedError'));

beforeEach(() => {
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', Object.assign(new EventTarget(), { documentElement: { lang: 'en' } }));
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

test.each([
  ['missing', {}],
  ['refused', { mediaDevices: { getUserMedia: refuse } }],
])('a camera or microphone that is %s is named so', async (trouble, device) => {
  Object.assign(navigator, device);
  expect(await startRecording()).toBe(trouble);
  expect(await openCamera('user', signal)).toEqual({ ok: false, error: trouble });
});

test('with no MediaRecorder, the microphone is given back at once', async () => {
  const stop = vi.fn();
  navigator.mediaDevices = { getUserMedia: async () => ({ getTracks: () => [{ stop }] }) };
  expect(await startRecording()).toBe('missing');
  expect(stop).toHaveBeenCalledOnce();
});

test('with no Web Audio, a tap wakes nothing', () => {
  const loudspeaker = new Loudspeaker();
  loudspeaker.muted = true;
  window.dispatchEvent(new Event('click'));
  expect(() => {
    loudspeaker.muted = false;
    loudspeaker.sample({ notes: [] });
  }).not.toThrow();
});

test('with no speech synthesis, there is no voice and nothing is read', () => {
  const reader = new Reader();
  expect(reader.hasVoice).toBe(false);
  expect(() => reader.read('Hello')).not.toThrow();
});

test.each([undefined, {}, { persist: refuse, persisted: refuse }])(
  'a storage manager of %o promises nothing',
  async (storage) => {
    navigator.storage = storage;
    expect(await askToPersist()).toBe(false);
    expect(await measureSpace()).toEqual({ persistent: false });
  },
);

test('with no launch queue, and caches that are missing or refused, no file arrives', async () => {
  const receive = vi.fn();
  watchLaunches(receive);
  await emptyInbox(receive);
  vi.stubGlobal('caches', (window.caches = { has: refuse }));
  await emptyInbox(receive);
  expect(receive).not.toHaveBeenCalled();
});

test('a wake lock that is missing or refused raises no error', () => {
  expect(() => keepAwake(signal)).not.toThrow();
  navigator.wakeLock = { request: vi.fn(refuse) };
  keepAwake(signal);
  expect(navigator.wakeLock.request).toHaveBeenCalledOnce();
});

test('a wake lock that went with a hidden page is asked for again, until the work ends', () => {
  const work = new AbortController();
  navigator.wakeLock = { request: vi.fn(refuse) };
  keepAwake(work.signal);
  document.dispatchEvent(new Event('visibilitychange'));
  work.abort();
  document.dispatchEvent(new Event('visibilitychange'));
  expect(navigator.wakeLock.request).toHaveBeenCalledTimes(2);
});

test('with no service worker, no update ever interrupts', async () => {
  vi.stubEnv('PROD', true);
  const save = vi.fn();
  const updates = new Updates({ isIdle: () => true, save });
  await updates.start();
  await updates.takeBreak();
  expect(save).not.toHaveBeenCalled();
});

test('with no sessionStorage, a reload starts afresh', () => {
  vi.stubGlobal('sessionStorage', undefined);
  remember('shelf', 'ana');
  expect(recall('shelf')).toBeUndefined();
});
