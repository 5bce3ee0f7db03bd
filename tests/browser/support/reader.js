// A player with a keyboard, who knows the page only by its accessibility tree.

import assert from "node:assert/strict";

import { until } from "./game.js";

/** More than any screen has buttons. */
const MOST_TABS = 120;

export class Reader {
  constructor(game) {
    this.game = game;
  }

  /** Every node in reading order, once the game is still. */
  async nodes() {
    await this.game.rests();
    const { nodes } = await this.game.devtools("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const walk = ({ role, name, description, properties = [], childIds = [], ignored }) => {
      const inside = childIds.flatMap((id) => (byId.has(id) ? walk(byId.get(id)) : []));
      const states = Object.fromEntries(properties.map((it) => [it.name, it.value.value]));
      const node = { role: role?.value, name: name?.value, detail: description?.value, inside };
      return ignored ? inside : [{ ...node, ...states }, ...inside];
    };
    return walk(nodes[0]);
  }

  async focused() {
    return (await this.nodes()).findLast((node) => node.focused);
  }

  /** Waits for the live region to say something like this, and gives all that it says. */
  hears(pattern) {
    return until(async () => {
      const { inside } = (await this.nodes()).find((node) => node.live === "polite");
      const news = inside.find((node) => node.role === "StaticText")?.name;
      return pattern.test(news) && news;
    });
  }

  /** The names of the cells, by rows. */
  async grid() {
    const rows = (await this.nodes()).filter((node) => node.role === "row");
    return rows.map(({ inside }) => inside.filter((it) => it.role === "gridcell").map((it) => it.name));
  }

  /** Tabs to a button, and presses Enter. */
  async press(name) {
    const passed = [];
    while (passed.length < MOST_TABS) {
      const focused = await this.focused();
      if (focused?.role === "button" && focused.name === name) {
        await this.game.outwaitDoublePress();
        return this.game.press("Enter");
      }
      passed.push(focused?.name);
      await this.game.press("Tab");
    }
    assert.fail(`Tab never reaches ${name}: ${[...new Set(passed)]}`);
  }
}
