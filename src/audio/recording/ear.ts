/** Keeps a microphone open for a whole performance. It hears sample by sample, so nothing waits to be decoded. */
import { VOICE_RATE } from './clips.ts';
import type { EarOptions, HeardWindow } from './ear-worklet.ts';
import workletUrl from './ear-worklet.ts?worker&url';
import { troubleOf, type MicrophoneTrouble } from './microphone.ts';
import { Tape, WINDOW_SAMPLES } from './tape.ts';

export interface Ear {
  readonly tape: Tape;
  /** The microphone was unplugged, or taken by something else. */
  isLost(): boolean;
  close(): void;
}

const OPTIONS: EarOptions = { rate: VOICE_RATE, windowSamples: WINDOW_SAMPLES };
const HIGHEST_HZ = 0.42 * VOICE_RATE;
/** The browser's own gain would raise the room in every pause, and each line is levelled anyway. */
const WANTED = { audio: { echoCancellation: true, autoGainControl: false } };

/** Call it in a tap. `ownSound` gives what the app is playing, so that its echo can be told from a voice. */
export async function openEar(
  ownSound: () => MediaStream | undefined,
): Promise<Ear | MicrophoneTrouble> {
  let context: AudioContext | undefined;
  let stream: MediaStream | undefined;
  const close = () => {
    stream?.getTracks().forEach((track) => track.stop());
    context?.close().catch(() => undefined);
  };
  try {
    context = new AudioContext();
    await context.audioWorklet.addModule(workletUrl);
    stream = await navigator.mediaDevices.getUserMedia(WANTED);
    const tracks = stream.getTracks();
    const isLost = () => tracks.every(({ readyState }) => readyState === 'ended');
    return { tape: wire(context, stream, ownSound), isLost, close };
  } catch (error) {
    close();
    return troubleOf(error);
  }
}

function wire(context: AudioContext, stream: MediaStream, ownSound: () => MediaStream | undefined) {
  const tape = new Tape();
  const node = new AudioWorkletNode(context, 'ear', {
    numberOfInputs: 2,
    channelCount: 1,
    channelCountMode: 'explicit',
    processorOptions: OPTIONS,
  });
  const lowPass = () => new BiquadFilterNode(context, { frequency: HIGHEST_HZ });
  const microphone = context.createMediaStreamSource(stream);
  // Its output is silent, but a node that leads nowhere may not be run.
  microphone.connect(lowPass()).connect(lowPass()).connect(node).connect(context.destination);
  let own: MediaStreamAudioSourceNode | undefined;
  node.port.onmessage = ({ data }: MessageEvent<HeardWindow>) => {
    tape.add(data.samples, data.played);
    // Mute gives the loudspeaker back, and afterwards there is another.
    const playing = context.state === 'closed' ? undefined : ownSound();
    if (!playing || playing === own?.mediaStream) return;
    own?.disconnect();
    own = context.createMediaStreamSource(playing);
    own.connect(node, 0, 1);
  };
  context.resume().catch(() => undefined);
  return tape;
}
