import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeWav } from '../../src/audio/recording/wav.ts';
import { RATE } from './speech.ts';

/** Chromium's flags for a fake microphone that says this, again and again, from when it is opened. */
export function microphoneSaying(samples: Float32Array<ArrayBuffer>): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'stickman-voice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // Chromium takes only plain 16-bit samples, so the app's own header is changed to say that.
  const file = Buffer.from(
    writeWav({ samples: new Float32Array(2 * samples.length), sampleRate: RATE }),
  );
  file.writeUInt16LE(1, 20);
  file.writeUInt32LE(2 * RATE, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  const start = file.length - 2 * samples.length;
  samples.forEach((sample, at) => file.writeInt16LE(Math.round(sample * 32_767), start + 2 * at));
  const path = join(folder, 'voice.wav');
  writeFileSync(path, file);
  return ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${path}`];
}
