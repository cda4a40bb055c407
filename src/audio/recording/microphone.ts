import type { Recording } from '../../scene/types.ts';
import { Emitter } from '../../state/emitter.ts';
import { decodeSound, recordingOf } from './clips.ts';
import { LONGEST_SECONDS, loudnessOf, tidy } from './tidy.ts';

export type MicrophoneTrouble = 'refused' | 'missing' | 'busy' | 'silent';

/** A recording under way. */
export interface LiveRecording {
  /** How loud the child is now, and how much of the time allowed is used: both from 0 to 1. */
  meter(): { readonly level: number; readonly used: number };
  stop(): void;
  /** What has been said so far, every second, since a page that closes has no time to finish. */
  readonly soFar: Emitter<Recording>;
  /** Settles after `stop`, when the time is up, or when the microphone is taken away. */
  readonly result: Promise<Recording | MicrophoneTrouble>;
}

const TROUBLE_BY_ERROR: Readonly<Record<string, MicrophoneTrouble>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotReadableError: 'busy',
  AbortError: 'busy',
};
const FULL_LEVEL = 0.2;
const PART_MS = 1000;

export const troubleOf = (error: unknown): MicrophoneTrouble =>
  (error instanceof Error ? TROUBLE_BY_ERROR[error.name] : undefined) ?? 'missing';

async function decoded(parts: Blob[]): Promise<Recording | MicrophoneTrouble> {
  try {
    const clip = tidy(await decodeSound(await new Blob(parts).arrayBuffer()));
    return clip ? recordingOf(clip) : 'silent';
  } catch {
    // A recording that is stopped at once holds nothing to decode.
    return 'silent';
  }
}

function record(stream: MediaStream, release: () => void): LiveRecording {
  const recorder = new MediaRecorder(stream);
  const parts: Blob[] = [];
  const soFar = new Emitter<Recording>();
  const isOn = () => recorder.state !== 'inactive';
  let isDecoding = false;
  recorder.ondataavailable = async ({ data }) => {
    parts.push(data);
    if (isDecoding || !isOn()) return;
    isDecoding = true;
    const heard = await decoded(parts);
    isDecoding = false;
    if (typeof heard !== 'string' && isOn()) soFar.send(heard);
  };
  recorder.start(PART_MS);
  const began = performance.now();
  const stop = () => {
    if (isOn()) recorder.stop();
  };
  const timer = setTimeout(stop, LONGEST_SECONDS * 1000);

  const context = new AudioContext();
  const analyser = new AnalyserNode(context);
  context.createMediaStreamSource(stream).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);

  return {
    stop,
    soFar,
    meter() {
      analyser.getFloatTimeDomainData(samples);
      return {
        level: Math.min(1, Math.sqrt(loudnessOf(samples) / FULL_LEVEL)),
        used: Math.min(1, (performance.now() - began) / 1000 / LONGEST_SECONDS),
      };
    },
    result: new Promise((resolve) => {
      recorder.onstop = () => {
        clearTimeout(timer);
        release();
        void context.close();
        resolve(decoded(parts));
      };
    }),
  };
}

/** Asks for the microphone and starts. It is given back as soon as the recording ends. */
export async function startRecording(): Promise<LiveRecording | MicrophoneTrouble> {
  let stream: MediaStream | undefined;
  const release = () => stream?.getTracks().forEach((track) => track.stop());
  try {
    // On plain HTTP there is no `mediaDevices`, which ends below as a missing microphone.
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    return record(stream, release);
  } catch (error) {
    release();
    return troubleOf(error);
  }
}
