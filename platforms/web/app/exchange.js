// Files, text and requests on their way into and out of the game.
// `src/platform/web/exchange.rs` is the other side.

import * as clipboard from "./clipboard.js";
import { element } from "./dom.js";
import { restore } from "./download.js";
import { isWorkedByTouch } from "./input.js";
import { simplified } from "./picture.js";
import { request } from "./network.js";

/** @typedef {string | Uint8Array} Part */

/** Long enough for a download to start. */
const LINK_LIFE_MS = 60_000;

export class Exchange {
  /** @type {Part[]} Each delivery is its name, then its values. */
  #parts = [];
  #mostBytes;
  #wake;

  /**
   * @param {(isProfile: boolean) => number} mostBytes Where a file is cut.
   * @param {() => void} wake
   */
  constructor(mostBytes, wake) {
    this.#mostBytes = mostBytes;
    this.#wake = wake;
    const chooser = element("input");
    chooser.addEventListener("change", () => {
      void this.#deliverFiles([...(chooser.files ?? [])]);
      // Choosing the same file again would otherwise be no change.
      chooser.value = "";
    });
    // These run first, and keep the events from gl.js, which garbles names.
    addEventListener("drop", (event) => this.#accept(event, event.dataTransfer), true);
    addEventListener("paste", (event) => this.#accept(event, event.clipboardData), true);
  }

  takePart() {
    return this.#parts.shift() ?? null;
  }

  /**
   * @param {number} id
   * @param {string} text
   */
  async copy(id, text) {
    if (await clipboard.copy(text)) this.#deliver(["done", String(id)]);
  }

  /**
   * Offers a text on a phone's share sheet. Without one, or if it is refused, the text is copied.
   * @param {number} id
   * @param {string} text
   */
  async send(id, text) {
    if (!isWorkedByTouch() || !navigator.share) return this.copy(id, text);
    try {
      // The link stays in the text, since some apps take only one of `text` and `url`.
      await navigator.share({ text });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) await this.copy(id, text);
    }
  }

  async paste() {
    this.#deliver(["pasted", await clipboard.paste()]);
  }

  /** @param {string} text All that the text field holds. */
  type(text) {
    this.#deliver(["typed", text]);
  }

  /**
   * @param {number} id
   * @param {Parameters<typeof request>} details
   */
  async fetch(id, ...details) {
    const response = await request(...details);
    if (response) this.#deliver(["fetched", String(id), String(response[0]), response[1]]);
    else this.#deliver(["failed", String(id)]);
  }

  chooseFiles() {
    element("input").click();
  }

  /**
   * The browser shows the download, so the game need not.
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #accept(event, data) {
    event.stopImmediatePropagation();
    const isForField = event.type === "paste" && event.target === element("input", "#field");
    if (!data || isForField || element("dialog").open) return;
    event.preventDefault();
    if (data.files.length > 0) void this.#deliverFiles([...data.files]);
    else this.#deliver(["pasted", data.getData("text/plain")]);
  }

  /** @param {File[]} files */
  async #deliverFiles(files) {
    const parts = files.map(async (file) => {
      try {
        await restore("tables");
        const isProfile = (await file.slice(0, 64).text()).includes('"nazobako_profile"');
        const kept = (await simplified(file)).slice(0, this.#mostBytes(isProfile));
        const bytes = await kept.arrayBuffer();
        return ["file", file.name, new Uint8Array(bytes)];
      } catch {
        return ["unreadable", file.name];
      }
    });
    this.#deliver((await Promise.all(parts)).flat());
  }

  /** @param {Part[]} parts */
  #deliver(parts) {
    this.#parts = this.#parts.concat(parts);
    this.#wake();
  }
}
