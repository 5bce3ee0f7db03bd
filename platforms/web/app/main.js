// Loads the game and starts it. This stands in for gl.js's `load`, which shows no progress and
// lets a missing import pass.

import { element } from "./dom.js";
import { download, restore } from "./download.js";
import { shareInputWithBrowser } from "./input.js";
import { createPlugin } from "./plugin.js";
import { Saves } from "./saves.js";
import { followCanvasSize } from "./screen.js";

const LONGEST_PAUSE_MS = 60_000;

const canvas = element("canvas");

/** @param {"playing" | "no-webgl" | "failed"} state */
function show(state) {
  document.body.dataset.state = state;
}

/** @param {GameExports} game */
function pauseWhenAway(game) {
  /** @param {boolean} hasFocus */
  const tell = (hasFocus) => {
    game.focus(hasFocus);
    // A hidden page gets no further frame, and this one saves the last move and the clock.
    game.frame();
  };
  addEventListener("blur", () => tell(false));
  addEventListener("pagehide", () => tell(false));
  document.addEventListener("visibilitychange", () => tell(!document.hidden));
  // Phones take the GPU from pages in the background, and miniquad cannot rebuild its textures.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    show("failed");
    game.focus(false);
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

/** Until they come, a character that the game's own words lack is drawn as a box. */
function restoreFonts(pauseMs = 1000) {
  const tryAgain = () => restoreFonts(Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
  restore("fonts").catch(() => setTimeout(tryAgain, pauseMs));
}

async function start() {
  // gl.js is given this same context when it asks for one.
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false });
  if (!gl?.getExtension("OES_vertex_array_object")) return show("no-webgl");
  // gl.js halts on an alert where depth textures are missing, as in WebKitGTK. The game uses none.
  window.alert = console.info;

  const [code, saves] = await Promise.all([download(), Saves.open()]);
  const { instance } = await WebAssembly.instantiate(code, createPlugin(canvas, saves));
  const game = /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
  window.wasm_exports = game;
  window.wasm_memory = game.memory;
  game.start();
  // The first frame subscribes to input, so none is lost once the canvas shows.
  game.frame();
  followCanvasSize(canvas, game);
  pauseWhenAway(game);
  show("playing");
  shareInputWithBrowser(canvas, game);
  // Now, while the network is known to work.
  restore("tables").catch(console.info);
  restoreFonts();
  // Missing on plain HTTP, and refused where storage is blocked. The game then needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(console.info);
}

element("button", "#reload").addEventListener("click", () => location.reload());
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) show("failed");
});
start().catch((error) => {
  console.error(error);
  show("failed");
});
