/** No sample is ever louder than this. */
const CEILING = 0.9;
const UNTOUCHED_BELOW = 0.7;
const CURVE_POINTS = 1025;

function rounded(level: number): number {
  const room = CEILING - UNTOUCHED_BELOW;
  const over = Math.abs(level) - UNTOUCHED_BELOW;
  return over <= 0 ? level : Math.sign(level) * (UNTOUCHED_BELOW + room * Math.tanh(over / room));
}

/** The way to a context's destination: turns a crowd down, and rounds off what still gets past. */
export function limiter(context: BaseAudioContext): AudioNode {
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 4,
    ratio: 20,
    attack: 0.002,
    release: 0.15,
  });
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, index) =>
    rounded((2 * index) / (CURVE_POINTS - 1) - 1),
  );
  compressor.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return compressor;
}
