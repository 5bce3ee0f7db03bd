// Decides which input is the game's and which the browser's. The keyboard is read here, since gl.js
// reports neither Cmd nor the letter of a chord, and hears nothing while the text field is in use.

import { element } from "./dom.js";

/** What the text field leaves to the game. */
const FIELD_EXITS = ["Enter", "Escape", "ArrowUp", "ArrowDown"];
/** The `keyCode` of a key that an input method has taken. Safari gives no other sign of it. */
const COMPOSING = 229;

export const isWorkedByTouch = () => matchMedia("(pointer: coarse)").matches;

/**
 * Undo, redo and copy are the game's. Paste comes as the browser's own event, and Tab moves its focus.
 * @param {KeyboardEvent} event
 */
function isBrowserShortcut({ key, code, ctrlKey, metaKey, altKey }) {
  // Windows reports AltGr as Ctrl and Alt.
  if (ctrlKey && altKey) return false;
  if (!ctrlKey && !metaKey) return code === "Tab" || (/^F\d+$/.test(code) && code !== "F1");
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  return !["Z", "Y", "C", "Control", "Meta"].some((ours) => letter === ours || key === ours);
}

/** @param {KeyboardEvent} event */
function modifiers({ shiftKey, ctrlKey, altKey, metaKey }) {
  return [shiftKey, ctrlKey, altKey, metaKey].reduce((bits, held, at) => bits | (+held << at), 0);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {GameExports} game
 */
function readKeys(canvas, game) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (isBrowserShortcut(event)) return;
    // Alt and an arrow go through the history.
    if (!event.altKey) event.preventDefault();
    // A soft keyboard's Enter may have no place.
    const place = window.into_sapp_keycode(event.code || event.key);
    game.key_down(place, modifiers(event), event.repeat);
    if ([...event.key].length === 1) game.key_press(event.key.codePointAt(0) ?? 0);
  };
  canvas.onkeydown = canvas.onkeypress = canvas.onkeyup = null;
  addEventListener("keydown", (event) => {
    const isElsewhere = event.target instanceof Element && event.target.closest("input, dialog, main");
    if (!isElsewhere) press(event);
  });
  element("input", "#field").addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === COMPOSING || !FIELD_EXITS.includes(event.key)) return;
    // From here the arrows belong to the grid of letters.
    if (event.key.startsWith("Arrow")) canvas.focus();
    press(event);
    // At once, or a field that this key closes would take the next one.
    game.frame();
  });
  // The focus may have moved since the key went down.
  addEventListener("keyup", (event) => {
    game.key_up(window.into_sapp_keycode(event.code || event.key), modifiers(event));
    window.importObject.env.sapp_schedule_update();
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {GameExports} game
 */
export function shareInputWithBrowser(canvas, game) {
  readKeys(canvas, game);
  // `gesturestart` is Safari's pinch.
  for (const type of ["contextmenu", "selectstart", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    // So that a drag which ends outside the window still ends.
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.focus();
}
