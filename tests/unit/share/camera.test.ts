import { afterEach, expect, it, vi } from 'vitest';
import { Beam } from '../../../src/share/beam/beam.ts';
import { openCamera } from '../../../src/lift/photo/camera.ts';
import { codeOf, textIn } from '../../../src/share/beam/code.ts';
import { storyWithVoice } from '../../support/stories.ts';
import { cameraView } from './camera-view.ts';

afterEach(() => vi.unstubAllGlobals());

async function linesAskedFor() {
  const getUserMedia = vi.fn().mockRejectedValue(new DOMException('', 'NotFoundError'));
  vi.stubGlobal('navigator', { mediaDevices: { getUserMedia } });
  await openCamera('environment', new AbortController().signal);
  return getUserMedia.mock.calls[0][0].video.height.ideal;
}

function expectRead(lines, share) {
  const beam = Beam.of(storyWithVoice(2000));
  for (const [drop, tilt] of [-0.08, 0.01, 0.07].entries()) {
    const text = beam.frame(drop * 7);
    expect(textIn(cameraView(codeOf(text), { lines, side: lines * share, tilt }))).toBe(text);
  }
}

it('the camera that is asked for reads a code that fills a fifth of its view', async () => {
  expectRead(await linesAskedFor(), 1 / 5);
});

it('a camera of 720 lines reads one that fills a third', () => expectRead(720, 1 / 3));
