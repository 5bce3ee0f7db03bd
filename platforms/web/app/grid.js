// A board as a grid, which a screen reader can explore without making a move.

import { arrange, update } from "./dom.js";

/**
 * @typedef {object} Table Each pair is of columns and rows.
 * @property {string} name
 * @property {number[]} size
 * @property {number[]} corner Of the block that is listed.
 * @property {string[][]} rows
 * @property {string[]} rowMargins
 * @property {string[]} columnMargins
 * @property {number[]} cursor
 * @property {string} here What the cursor's cell is called.
 */

export class Grid {
  element = document.createElement("div");
  /** @type {Map<string, HTMLElement>} */
  #parts = new Map();

  /**
   * Gives the cursor's cell. A cell whose words change is a new element, so that a reader says
   * them when the focus arrives.
   * @param {Table} table
   */
  show({ name, size, corner, rows, rowMargins, columnMargins, cursor, here }) {
    const [earlier, margin] = [this.#parts, Math.min(1, rowMargins.length)];
    this.#parts = new Map();
    /** @type {(key: string, text: string | null, attributes: Record<string, unknown>) => HTMLElement} */
    const part = (key, text, attributes) => {
      const made = earlier.get(key) ?? update(document.createElement("div"), text, attributes);
      this.#parts.set(key, made);
      return made;
    };
    /** @type {HTMLElement} */
    let focused = this.element;
    /** @type {(text: string, column: number, row: number) => HTMLElement} */
    const cell = (text, column, row) => {
      const isCursor = column === cursor[0] && row === cursor[1];
      const isOnBoard = column < size[0] && row < size[1];
      const words = isCursor ? here : text;
      const made = part(`${column} ${row} ${isCursor} ${words}`, words, {
        role: "gridcell",
        "aria-colindex": column + 1,
        tabindex: isCursor ? 0 : null,
        ...(isOnBoard && { "data-column": column, "data-row": row }),
      });
      if (isCursor) focused = made;
      return made;
    };
    /** @type {(texts: string[], row: number, last?: string) => HTMLElement} */
    const line = (texts, row, last) => {
      const cells = texts.map((text, index) => cell(text, corner[0] + index, row));
      const made = part(`${row}`, null, { role: "row", "aria-rowindex": row + 1 });
      arrange(made, last ? [...cells, cell(last, size[0], row)] : cells);
      return made;
    };
    const lines = rows.map((texts, index) => line(texts, corner[1] + index, rowMargins[index]));
    arrange(this.element, margin ? [...lines, line(columnMargins, size[1])] : lines);
    update(this.element, null, {
      role: "grid",
      "aria-label": name,
      "aria-colcount": size[0] + margin,
      "aria-rowcount": size[1] + margin,
    });
    return focused;
  }
}
