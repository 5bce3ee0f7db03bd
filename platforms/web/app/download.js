// Fetches the game's code and unpacks it. `../unpack/src/lib.rs` is the other side.

import { element } from "./dom.js";

/** @typedef {{ memory: WebAssembly.Memory, resize(length: number): number, unpack(): number }} Unpacker */

/**
 * @param {string} name
 * @param {(bytes: number) => void} onProgress
 */
async function fetchBytes(name, onProgress = () => {}) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`${response.url}: status ${response.status}`);
  }
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    onProgress(chunk.value.length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 */
async function fetchUnpacked(name, onProgress) {
  const [packed, { instance }] = await Promise.all([
    fetchBytes(name, onProgress),
    fetchBytes("unpack.wasm").then((code) => WebAssembly.instantiate(code.buffer)),
  ]);
  const { memory, resize, unpack } = /** @type {Unpacker} */ (instance.exports);
  /** @param {number} length */
  const bytes = (length) => {
    // First, since it may replace the memory's buffer.
    const address = resize(length);
    return new Uint8Array(memory.buffer, address, length);
  };
  bytes(packed.length).set(packed);
  const length = unpack();
  if (length === 0) throw new Error(`${name} is damaged`);
  return bytes(length).slice().buffer;
}

export function download() {
  // The bar's end is set by the build, since Content-Length may count other bytes.
  const progress = element("progress");
  return fetchUnpacked("nazobako.wasm.lzma", (bytes) => (progress.value += bytes));
}

/** @type {Map<string, Promise<void>>} */
const restored = new Map();

/**
 * Puts back data that `xtask/src/web/memory.rs` cuts out. The game must be given no file before it
 * has the tables. After a failure, the next call tries again.
 * @param {"fonts" | "tables"} part
 */
export function restore(part) {
  const done =
    restored.get(part) ??
    fetchUnpacked(`${part}.lzma`).then(putBack, (error) => {
      restored.delete(part);
      throw error;
    });
  restored.set(part, done);
  return done;
}

/** @param {ArrayBuffer} cut */
function putBack(cut) {
  const [numbers, memory] = [new DataView(cut), new Uint8Array(window.wasm_memory.buffer)];
  for (let at = 0; at < cut.byteLength; ) {
    const [address, length] = [numbers.getUint32(at, true), numbers.getUint32(at + 4, true)];
    memory.set(new Uint8Array(cut, at + 8, length), address);
    at += 8 + length;
  }
  // A box on show may now be a glyph.
  window.importObject.env.sapp_schedule_update();
}
