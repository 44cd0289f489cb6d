/** Plays the sounds that the program has made. It sleeps between them. */

const REST_MS = 3000;
/** A sound that comes again sooner than this is not played, so that a quick repeat is no buzz. */
const LEAST_GAP_MS = 35;

export class Speaker {
  /** @type {Map<string, { buffer: AudioBuffer, playedAt: number }>} */
  #sounds = new Map();
  /** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
  #output;
  #rest = 0;

  /**
   * @param {string} name
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  learn(name, samples, sampleRate) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    this.#sounds.set(name, { buffer, playedAt: -Infinity });
  }

  /** @param {string} name */
  play(name) {
    const sound = this.#sounds.get(name);
    // Before the user's first gesture a browser would save the sounds up, and then play them all at once.
    if (!sound || navigator.userActivation?.hasBeenActive === false) return;
    if (performance.now() - sound.playedAt < LEAST_GAP_MS) return;
    sound.playedAt = performance.now();
    const { context, limiter } = (this.#output ??= open());
    const source = new AudioBufferSourceNode(context, { buffer: sound.buffer });
    source.connect(limiter);
    source.start();
    void context.resume();
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => context.suspend(), REST_MS);
  }
}

function open() {
  const context = new AudioContext({ latencyHint: "interactive" });
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
  limiter.connect(context.destination);
  return { context, limiter };
}
