// axe-core, on the game's screens and the server's ranking page.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";

import { Game, until } from "./support/game.js";
import { NONOGRAM, PEGS, SLOPE, SOKOBAN, STAMP } from "./support/levels.js";
import { enterRival, startServer } from "./support/server.js";

const CHALLENGE = `${SOKOBAN.link}/vs22-9Lf7sMi1l91qqy5ipEjUux`;

const dropFiles = (game) => game.drop({ "a.xsb": [...Buffer.from("#####\n#@$.#\n#####")], "b.txt": [63] });

async function playByHints(game) {
  await until(async () => {
    await game.press("h");
    return game.page.getByRole("button", { name: "Again" }).count();
  });
}

/**
 * From the title or a link, buttons to press in turn. `<` is Escape, and `key:` presses a key.
 * Each screen on the way is checked.
 */
const ROUTES = {
  menus: [
    ...["The box", "<", "Daily", "<", "Records", "Gallery", "<", "<", "Rankings", "<", "Files", "<"],
    ...["Settings", "Controls", "<", "Anonymous", "<", "Online", "<", "Aids", "<", "Credits"],
  ],
  stamp: ["Stamp", "How to play", "<", "Endless", "<", "Create", "<", "New run", "OK", "Start", "Pause", "End run"],
  editors: ["Pegs", "Create", "<", "<", "Nonogram", "Create", "Size", "<", "Menu", "<", "<", "<", "Sokoban", "Create"],
  "packs": ["Sokoban", "First steps", "Go to…", "<", "Menu", "<", dropFiles],
  "an ending": ["Sokoban", "First steps", "Go to…", "1", "5", "OK", playByHints, "Next"],
  "own levels": [
    ...["Nonogram", "Create", "key:Space", "Menu", "Save with a name", "Done", "key:ArrowRight", "key:Space"],
    ...["Save", "Save as a new level", "<", "My levels", "Menu", "Reorder", "<", "My levels 1"],
  ],
  "a won level": [
    ...[SOKOBAN.link, "key:ArrowRight", "Snapshots", "<", "Menu", "Review", "<", "key:ArrowDown"],
    ...["Replay", "<", "Review", "<", "Improve"],
  ],
  "a challenge": [CHALLENGE, "Start", "Skip", "key:ArrowRight", "key:ArrowDown", "Side by side"],
  boards: [STAMP.link, PEGS.link, NONOGRAM.link, "Hint", SLOPE.link],
};

async function check(page, where) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(faults, [], where);
}

async function take(game, step) {
  const words = () => game.page.locator("#screen").textContent();
  const before = await words();
  if (step instanceof Function) await step(game);
  else if (step.startsWith("#")) await game.visit(step);
  else if (step === "<" || step.startsWith("key:")) await game.press(step.slice(4) || "Escape");
  else await game.page.getByRole("button", { name: step, exact: true }).first().dispatchEvent("click");
  await until(async () => (await words()) !== before);
}

for (const [name, steps] of Object.entries(ROUTES)) {
  test(`axe finds nothing on the way through ${name}`, async (t) => {
    const game = await Game.open(t);
    await check(game.page, "the title");
    for (const step of steps) {
      await take(game, step);
      if (step !== "<") await check(game.page, `after ${step}`);
    }
  });
}

test("axe finds nothing on the page of a game that cannot start", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.page.goto(game.site.url);
  await game.reaches("no-webgl");
  await check(game.page, "without WebGL");
});

test("axe finds nothing on the ranking page", async (t) => {
  const [server, game] = await Promise.all([startServer(t), Game.prepare(t)]);
  await enterRival(server.url);
  await game.page.goto(`${server.url}/ranking`);
  await game.page.getByText("Rival").waitFor();
  await check(game.page, "rankings");
});
