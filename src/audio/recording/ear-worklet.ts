/** Runs on the audio thread. Sends the microphone a window at a time, with the loudness of a second input. */
export interface EarOptions {
  readonly rate: number;
  readonly windowSamples: number;
}

export interface HeardWindow {
  readonly samples: Float32Array;
  readonly played: number;
}

declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

const BLOCK_SAMPLES = 128;

class EarProcessor extends AudioWorkletProcessor {
  private readonly options: EarOptions;
  private readonly samples: Float32Array;
  private filled = 0;
  /** How far the next sample of the slower rate has come, in units of the context's rate. */
  private phase = 0;
  private last = 0;
  private playedSquares = 0;

  constructor({ processorOptions }: { processorOptions: EarOptions }) {
    super();
    this.options = processorOptions;
    this.samples = new Float32Array(processorOptions.windowSamples);
  }

  process([microphone, loudspeaker]: Float32Array[][]): boolean {
    const { rate } = this.options;
    for (let at = 0; at < BLOCK_SAMPLES; at++) {
      const sample = microphone?.[0]?.[at] ?? 0;
      for (this.phase += rate; this.phase >= sampleRate;) {
        this.phase -= sampleRate;
        this.keep(sample + ((this.last - sample) * this.phase) / rate, loudspeaker?.[0]?.[at] ?? 0);
      }
      this.last = sample;
    }
    return true;
  }

  private keep(sample: number, played: number): void {
    const { samples } = this;
    samples[this.filled++] = sample;
    this.playedSquares += played * played;
    if (this.filled < samples.length) return;
    const heard: HeardWindow = { samples, played: Math.sqrt(this.playedSquares / samples.length) };
    this.port.postMessage(heard);
    this.filled = this.playedSquares = 0;
  }
}

registerProcessor('ear', EarProcessor);
