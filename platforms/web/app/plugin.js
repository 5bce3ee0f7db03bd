// All that the game imports. `src/platform/web/page.rs` is the other side.

import { Exchange } from "./exchange.js";
import { Field } from "./field.js";
import { Gamepads } from "./gamepad.js";
import { Trail } from "./history.js";
import { isWorkedByTouch } from "./input.js";
import { Mirror } from "./mirror.js";
import { homeServer } from "./network.js";
import { fitCanvas, insets } from "./screen.js";
import { Speaker } from "./sound.js";

/** @import { Saves } from "./saves.js" */
/** @typedef {(address: number, length: number) => number} AskBySlice */

const NO_REPLY = -1;

/** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (address, length) =>
  new Uint8Array(window.wasm_memory.buffer, address >>> 0, length).slice();

/** @type {(address: number, length: number) => string} */
const textAt = (address, length) => new TextDecoder().decode(bytesAt(address, length));

const localDay = () => Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / (24 * 60));

/**
 * Looks at the clock now and then, since one long timer would not count the computer's sleep.
 * @param {() => void} wake
 */
function wakeForEachNewDay(wake) {
  let day = localDay();
  setInterval(() => {
    if (day !== localDay()) wake();
    day = localDay();
  }, 30_000);
}

/**
 * @param {Saves} saves
 * @param {Speaker} speaker
 */
function gameImports(saves, speaker) {
  const wake = () => window.wasm_exports && window.importObject.env.sapp_schedule_update();
  const news = { hasSaveFailed: false, hasOtherTabSaved: false };
  /** @param {keyof news} item */
  const announce = (item) => {
    news[item] = true;
    wake();
  };
  /** @param {keyof news} item */
  const take = (item) => {
    const isNew = news[item];
    news[item] = false;
    return isNew;
  };
  const trail = new Trail(wake);
  wakeForEachNewDay(wake);
  saves.onOtherTabSaved = () => announce("hasOtherTabSaved");
  saves.onFailure = () => announce("hasSaveFailed");
  const exchange = new Exchange(
    (isProfile) => window.wasm_exports.most_file_bytes(isProfile),
    wake,
  );
  const field = new Field((text) => {
    exchange.type(text);
    // At once, so that an Enter which follows finds the text there.
    window.wasm_exports.frame();
  });
  const mirror = new Mirror(wake);
  const gamepads = new Gamepads(() => {
    speaker.unlock();
    wake();
  });

  /** @type {Uint8Array} */
  let waiting = new Uint8Array();
  /**
   * Gives the length of a reply, which the game makes room for and fetches with `copy_reply`.
   * @param {Uint8Array | string | null} value
   */
  const reply = (value) => {
    if (value === null) return NO_REPLY;
    waiting = typeof value === "string" ? new TextEncoder().encode(value) : value;
    return waiting.length;
  };

  return {
    /** @param {number} address */
    copy_reply: (address) => new Uint8Array(window.wasm_memory.buffer).set(waiting, address >>> 0),
    now_ms: () => performance.now(),
    random: () => Math.random(),
    local_day: localDay,
    density: () => devicePixelRatio,
    is_hidden: () => document.hidden,
    is_worked_by_touch: isWorkedByTouch,
    /** @param {number} side */
    inset: (side) => insets()[side],
    ask_address: () => reply(location.origin + location.pathname),
    ask_language: () => reply(navigator.language),
    /** @type {AskBySlice} */
    ask_parameter: (...name) => reply(new URLSearchParams(location.search).get(textAt(...name))),
    ask_new_link: () => reply(trail.takeLink()),
    ask_reloaded_level: () => reply(trail.takeReloadedLevel()),
    /** @type {(code: number, length: number) => void} */
    put_level: (...code) => trail.showLevel(textAt(...code)),
    take_backs: () => trail.takeBacks(),
    /** @param {number} depth */
    set_depth: (depth) => trail.follow(depth),
    /** @type {(tag: number, length: number) => void} */
    put_language(...tag) {
      const root = document.documentElement;
      if (root.lang !== textAt(...tag)) root.lang = textAt(...tag);
    },
    /** @type {(json: number, length: number) => void} */
    put_field: (...json) => field.show(JSON.parse(textAt(...json))),
    /** @type {(json: number, length: number) => void} */
    put_outline(...json) {
      const outline = JSON.parse(textAt(...json));
      // After the frame, since moving the focus raises events that call the game.
      queueMicrotask(() => mirror.show(outline));
    },
    ask_reaches: () => reply(mirror.takeReaches()),
    hide_field: () => field.hide(),
    persist_storage: () => saves.persist(),
    has_storage: () => saves.isAvailable,
    take_save_failure: () => take("hasSaveFailed"),
    has_other_tab_saved: () => take("hasOtherTabSaved"),
    ask_changed_record_names: () => reply(saves.takeChanged().join(" ")),
    ask_record_names: () => reply(saves.names().join(" ")),
    /** @type {AskBySlice} */
    ask_record: (...name) => reply(saves.read(textAt(...name))),
    /** @type {(name: number, nameLength: number, bytes: number, length: number) => void} */
    put_record: (name, nameLength, bytes, length) =>
      saves.write(textAt(name, nameLength), bytesAt(bytes, length)),
    /** @type {(name: number, nameLength: number) => void} */
    delete_record: (...name) => saves.write(textAt(...name), null),
    ask_delivery_part: () => reply(exchange.takePart()),
    /** @type {(id: number, text: number, length: number) => void} */
    copy_text: (id, ...text) => void exchange.copy(id, textAt(...text)),
    /** @type {(id: number, text: number, length: number) => void} */
    send_text: (id, ...text) => void exchange.send(id, textAt(...text)),
    ask_gamepad_changes: () => reply(gamepads.takeChanges()),
    ask_home_server: () => reply(homeServer()),
    /** @type {(...values: number[]) => void} */
    start_fetch(id, url, urlLength, body, length, patienceMs, mostBytes) {
      const bounds = { patienceMs, mostBytes };
      void exchange.fetch(id, textAt(url, urlLength), textAt(body, length), bounds);
    },
    start_music: () => speaker.music.start(),
    stop_music: () => speaker.music.stop(),
    /** @param {number} volume */
    set_music_volume: (volume) => speaker.music.setVolume(volume),
    /** @type {(wav: number, length: number, seconds: number) => void} */
    put_passage: (wav, length, seconds) =>
      speaker.music.receive(bytesAt(wav, length).buffer, seconds),
    request_paste: () => void exchange.paste(),
    choose_files: () => exchange.chooseFiles(),
    /** @type {(name: number, nameLength: number, bytes: number, length: number) => void} */
    download_file: (name, nameLength, bytes, length) =>
      exchange.download(textAt(name, nameLength), bytesAt(bytes, length)),
  };
}

/**
 * Those of quad-snd's imports that the game uses.
 * @param {Speaker} speaker
 */
function soundImports(speaker) {
  return {
    audio_init() {},
    /** @type {AskBySlice} */
    audio_add_buffer: (...wav) => speaker.load(bytesAt(...wav).buffer),
    /** @type {(sound: number, volume: number) => void} */
    audio_play_buffer: (sound, volume) => speaker.play(sound, volume),
    /** @param {number} sound */
    audio_source_delete: (sound) => speaker.forget(sound),
    /** @param {number} sound */
    audio_source_stop: (sound) => speaker.stop(sound),
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Saves} saves
 * @returns {WebAssembly.Imports}
 */
export function createPlugin(canvas, saves) {
  const setup_canvas_size = () => {
    window.high_dpi = true;
    fitCanvas(canvas);
  };
  const speaker = new Speaker();
  return {
    env: { ...window.importObject.env, ...soundImports(speaker), setup_canvas_size },
    nazobako: gameImports(saves, speaker),
  };
}
