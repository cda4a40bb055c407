/** Scripts for `addInitScript`, which let a test hear the page. Each runs in the page, alone. */

/**
 * `window.level()` is the peak of the last two seconds, which a slow picture cannot make a test
 * miss, and `window.loudest` is the most that it has been.
 */
export function listenToLoudspeaker() {
  const connect = AudioNode.prototype.connect;
  const samples = new Float32Array(32_768);
  let ears = [];
  window.contexts = [];
  window.loudest = 0;
  AudioNode.prototype.connect = function (to, ...rest) {
    const { context } = this;
    if (to instanceof AudioDestinationNode && context instanceof AudioContext) {
      ears = [0, 0.68, 1.36].map((delayTime) =>
        this.connect(new DelayNode(context, { delayTime, maxDelayTime: 2 })).connect(
          new AnalyserNode(context, { fftSize: samples.length }),
        ),
      );
      window.contexts.push(context);
    }
    return connect.call(this, to, ...rest);
  };
  window.level = () => {
    let peak = 0;
    for (const ear of ears.filter(({ context }) => context.state !== 'closed')) {
      ear.getFloatTimeDomainData(samples);
      for (const sample of samples) peak = Math.max(peak, sample);
    }
    return peak;
  };
  setInterval(() => (window.loudest = Math.max(window.loudest, window.level())), 200);
}

/** Headless Chromium has no voices. These list what they are given in `window.spoken`. */
export function fitVoices(voices) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (utterance) => {
    window.spoken.push(utterance.text);
    setTimeout(utterance.onend);
  };
}

/** `window.streams` holds every microphone that the page was given. */
export function watchMicrophone() {
  const { mediaDevices } = navigator;
  const ask = mediaDevices.getUserMedia.bind(mediaDevices);
  window.streams = [];
  mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    window.streams.push(stream);
    return stream;
  };
}
