// The screen as real elements, for screen readers and the Tab key. They lie unseen over the canvas.
// `src/ui/outline.rs` says what they are.

import { arrange, element, update } from "./dom.js";
import { Grid } from "./grid.js";

/** @import { Table } from "./grid.js" */

/**
 * @typedef {object} Item
 * @property {"text" | "heading" | "message" | "button" | "errand"} part
 * @property {string} text
 * @property {string} detail
 * @property {number} id
 * @property {string} key
 * @property {boolean} isDisabled
 * @property {boolean | null} isOn
 * @property {boolean} isFocused
 * @property {number[]} place Left, top, width and height, in device pixels.
 */

/**
 * @typedef {object} Outline
 * @property {number} screen
 * @property {string} title
 * @property {boolean} isDialog
 * @property {Table | null} board
 * @property {Item[]} items
 * @property {string} news
 * @property {number} newsCount
 */

const TAGS = { text: "p", message: "p", heading: "h2", button: "button", errand: "button" };
/** A move of the focus cuts a reader short, so news waits until that has been noticed. */
const NEWS_DELAY_MS = 120;

export class Mirror {
  #screen = element("section", "#screen");
  #title = element("h1", "#title");
  #news = element("div", "#news");
  #canvas = element("canvas");
  #grid = new Grid();
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** Where the game has the focus. @type {HTMLElement} */
  #focused = this.#title;
  #isMovingFocus = false;
  #newsCount = 0;
  /** @type {number[]} */
  #reaches = [];

  /** @param {() => void} wake */
  constructor(wake) {
    /** @type {(verb: string, values: number[]) => void} */
    const ask = (verb, values) => {
      this.#reaches.push(verb.charCodeAt(0), ...values);
      wake();
    };
    /** @type {(target: HTMLElement, toButton: string, toCell: string) => void} */
    const reach = ({ dataset: { id, column, row } }, toButton, toCell) => {
      if (id) ask(toButton, [Number(id) % 256, Number(id) >> 8]);
      if (column) ask(toCell, [Number(column), Number(row)]);
    };
    // On the screen itself, a listener would make a reader call all of it clickable.
    document.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement) reach(target, "p", "c");
    });
    this.#screen.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement && !this.#isMovingFocus) reach(target, "f", "b");
    });
    // These keys press the button that the browser is on, even if the game cannot focus that one.
    this.#screen.addEventListener("keydown", (event) => {
      const isApart = event.target instanceof HTMLButtonElement && event.target !== this.#focused;
      if (isApart && ["Enter", " "].includes(event.key)) event.stopPropagation();
    });
    // Whoever gives the canvas the focus means the game.
    this.#canvas.addEventListener("focus", () => this.#takeFocus());
  }

  takeReaches() {
    return new Uint8Array(this.#reaches.splice(0));
  }

  /** @param {Outline} outline */
  show({ screen, title, isDialog, board, items, news, newsCount }) {
    const [before, earlier] = [this.#focused, this.#elements];
    const hadFocus = this.#screen.contains(document.activeElement);
    [this.#elements, this.#focused] = [new Map(), this.#title];
    update(this.#title, title);
    const dialog = isDialog ? { role: "dialog", "aria-labelledby": "title" } : {};
    update(this.#screen, null, { role: null, "aria-labelledby": null, ...dialog });
    if (board) this.#focused = this.#grid.show(board);
    for (const item of items) {
      // A button keeps its element, and with it the focus and a reader's place.
      let name = `${screen} ${isDialog} ${item.part} ${item.id}`;
      while (this.#elements.has(name)) name += "+";
      const made = earlier.get(name) ?? document.createElement(TAGS[item.part]);
      this.#elements.set(name, describe(made, item));
      if (item.isFocused) this.#focused = made;
    }
    const grid = board ? [this.#grid.element] : [];
    arrange(this.#screen, [this.#title, ...grid, ...this.#elements.values()]);
    const isLost = document.activeElement === document.body && (hadFocus || document.hasFocus());
    if (isLost || (hadFocus && this.#focused !== before)) this.#takeFocus();
    if (newsCount !== this.#newsCount) setTimeout(() => this.#announce(news), NEWS_DELAY_MS);
    this.#newsCount = newsCount;
  }

  #takeFocus() {
    this.#isMovingFocus = true;
    this.#focused.focus({ preventScroll: true });
    this.#isMovingFocus = false;
  }

  /**
   * Orca drops a message that equals the last, so a repeat differs by a space.
   * @param {string} news
   */
  #announce(news) {
    const text = this.#news.textContent === news ? `${news}\u00a0` : news;
    this.#news.replaceChildren(update(document.createElement("p"), text));
  }
}

/**
 * @param {HTMLElement} made
 * @param {Item} item
 */
function describe(made, { part, text, detail, id, key, isDisabled, isOn, place }) {
  const [left, top, width, height] = place.map((length) => `${length / devicePixelRatio}px`);
  if (place[2] > 0) Object.assign(made.style, { left, top, width, height });
  if (TAGS[part] !== "button") return update(made, text);
  return update(made, text, {
    class: part,
    "data-id": id,
    "aria-description": detail || null,
    "aria-keyshortcuts": key || null,
    "aria-pressed": isOn,
    disabled: isDisabled ? "" : null,
  });
}
