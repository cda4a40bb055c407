import { secondsOf, type Output, type Sound } from './synth/sound.ts';

/** Sounds that are counted together and stop together. */
export class Track {
  private sounding: { readonly ends: number; readonly cut: (time: number) => void }[] = [];

  constructor(private readonly output: Output) {}

  countAt(time: number): number {
    return this.sounding.reduce((count, { ends }) => count + Number(ends > time), 0);
  }

  play(sound: Sound, time: number): void {
    const seconds = secondsOf(sound);
    if (seconds === 0) return;
    this.sounding = this.sounding.filter(({ ends }) => ends > time);
    this.sounding.push({ ends: time + seconds, cut: this.output.play(sound, time) });
  }

  stop(time: number): void {
    for (const { ends, cut } of this.sounding) if (ends > time) cut(time);
    this.sounding = [];
  }
}
