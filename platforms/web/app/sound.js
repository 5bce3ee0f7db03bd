// Plays effects and music. quad-snd's own audio.js drops a sound that is still being decoded, and
// spends its one try at unlocking on `touchstart`, which browsers do not count as a gesture.

import { decode, Music } from "./music.js";

/**
 * @typedef {object} Playback
 * @property {number} sound
 * @property {number} volume
 * @property {AudioBufferSourceNode} [source]
 */

export class Speaker {
  music = new Music();
  /** @type {Map<number, Promise<AudioBuffer>>} */
  #sounds = new Map();
  #lastNumber = 0;
  /**
   * Until the first gesture the last effect waits, since it may be the answer to a finger that has
   * yet to lift.
   * @type {Set<Playback>}
   */
  #playbacks = new Set();
  /** @type {AudioContext | undefined} */
  #output;

  constructor() {
    for (const type of ["keydown", "mousedown", "touchend"]) {
      addEventListener(type, () => this.unlock(), true);
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#output?.suspend().catch(console.info);
      else this.#resume();
    });
    addEventListener("focus", () => this.#resume());
  }

  /** At every gesture, since a browser may let the output resume only in one. */
  unlock() {
    if (!("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#output) {
      this.#output = new AudioContext();
      // A telephone call stops the output, and its end may leave it stopped.
      this.#output.addEventListener("statechange", () => this.#resume());
      for (const playback of this.#playbacks) this.#start(playback, this.#output);
      this.music.connect(this.#output);
    }
    this.#resume();
  }

  #resume() {
    if (!document.hidden && this.#output?.state !== "running") {
      this.#output?.resume().catch(console.info);
    }
  }

  /**
   * @param {ArrayBuffer} wav
   * @returns {number} The sound's number for {@link play}.
   */
  load(wav) {
    const sound = decode(wav);
    sound.catch(console.info);
    this.#sounds.set(++this.#lastNumber, sound);
    return this.#lastNumber;
  }

  /**
   * @param {number} sound
   * @param {number} volume From 0 to 1.
   */
  play(sound, volume) {
    if (!this.#output) this.#playbacks.clear();
    const playback = { sound, volume };
    this.#playbacks.add(playback);
    if (this.#output) this.#start(playback, this.#output);
  }

  /**
   * @param {Playback} playback
   * @param {AudioContext} output
   */
  #start(playback, output) {
    /** @param {AudioBuffer} buffer */
    const start = (buffer) => {
      if (!this.#playbacks.has(playback)) return;
      playback.source = new AudioBufferSourceNode(output, { buffer });
      const level = new GainNode(output, { gain: playback.volume });
      playback.source.connect(level).connect(output.destination);
      playback.source.addEventListener("ended", () => this.#playbacks.delete(playback));
      playback.source.start();
    };
    this.#sounds.get(playback.sound)?.then(start).catch(console.info);
  }

  /** @param {number} sound */
  stop(sound) {
    for (const playback of this.#playbacksOf(sound)) {
      playback.source?.stop();
      this.#playbacks.delete(playback);
    }
  }

  /** @param {number} sound */
  forget(sound) {
    this.stop(sound);
    this.#sounds.delete(sound);
  }

  /** @param {number} sound */
  #playbacksOf(sound) {
    return [...this.#playbacks].filter((playback) => playback.sound === sound);
  }
}
