// Plays a tune a passage at a time, with the next one queued. `src/platform/web/music.rs` records them.

const SAMPLE_RATE = 44100;

/** @param {ArrayBuffer} wav */
export const decode = async (wav) =>
  new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(wav);

export class Music {
  /** @type {GainNode | undefined} */
  #level;
  #volume = 0;
  /**
   * The tune's passages that have yet to end. Each tune has a new set.
   * @type {Set<AudioBufferSourceNode> | undefined}
   */
  #queued;
  /** @type {{wav: ArrayBuffer, seconds: number}[]} */
  #recorded = [];

  /**
   * A tune waits for this, which comes with the first gesture.
   * @param {AudioContext} output
   */
  connect(output) {
    this.#level = new GainNode(output, { gain: this.#volume });
    this.#level.connect(output.destination);
    if (this.#queued) this.start();
  }

  start() {
    this.#queued = new Set();
    if (this.#level) this.#perform(this.#queued, this.#level).catch(console.info);
  }

  stop() {
    for (const source of this.#queued ?? []) source.stop();
    this.#queued = undefined;
  }

  /** @param {number} volume From 0 to 1. */
  setVolume(volume) {
    this.#volume = volume;
    if (this.#level) this.#level.gain.value = volume;
  }

  /**
   * @param {ArrayBuffer} wav
   * @param {number} seconds Until the next passage begins.
   */
  receive(wav, seconds) {
    this.#recorded.push({ wav, seconds });
  }

  /**
   * @param {Set<AudioBufferSourceNode>} queued
   * @param {GainNode} level
   */
  async #perform(queued, level) {
    let due = 0;
    /** @type {Promise<unknown> | undefined} */
    let earlierEnd;
    for (;;) {
      // One slice to a task, so that frames and input come between.
      await new Promise((resolve) => setTimeout(resolve));
      if (queued !== this.#queued) return;
      window.wasm_exports.record_music();
      const passage = this.#recorded.pop();
      if (!passage) continue;
      const buffer = await decode(passage.wav);
      if (queued !== this.#queued) return;
      const source = new AudioBufferSourceNode(level.context, { buffer });
      const end = new Promise((resolve) => source.addEventListener("ended", resolve));
      due = Math.max(due, level.context.currentTime);
      source.connect(level);
      source.start(due);
      due += passage.seconds;
      queued.add(source);
      await earlierEnd;
      earlierEnd = end.then(() => queued.delete(source));
    }
  }
}
