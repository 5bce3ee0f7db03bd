// Playing by keyboard, deciding only from the accessibility tree.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, until } from "./support/game.js";
import { SOKOBAN } from "./support/levels.js";
import { Reader } from "./support/reader.js";
import { WINNERS } from "./support/unsighted.js";

/** Something that each page of the rules must say. */
const RULES = {
  Stamp: [/prints its letters/, /match the target/, /Mind the order/, /move the frame/],
  Pegs: [/remove any one peg/, /Jump over a neighbour/, /leaving one peg/, /choose a peg/],
  Nonogram: [/runs of filled cells/, /cross those/, /every row and column/, /Space or drag: fill/],
  Sokoban: [/Walk into a crate/, /cannot pull/, /every crate on a star/, /Comma repeats/],
};

for (const [puzzle, pages] of Object.entries(RULES)) {
  test(`${puzzle} is learnt and won without sight`, async (t) => {
    const reader = new Reader(await Game.open(t));
    await reader.press(puzzle);
    await reader.press("How to play");
    for (const rule of pages) {
      await reader.hears(rule);
      await reader.press((await reader.focused()).name);
    }
    const pack = (await reader.nodes()).find((it) => it.role === "button" && /^0 \/ /.test(it.detail));
    await reader.press(pack.name);
    await reader.press(`${pack.name} 3`);
    await reader.hears(new RegExp(`^${puzzle} STAGE 3`));
    assert.equal((await reader.focused()).role, "gridcell");
    await WINNERS[puzzle](reader);
    await reader.hears(/Solved!/);
  });
}

test("a setting is changed without sight", async (t) => {
  const reader = new Reader(await Game.open(t));
  await reader.press("Settings");
  await reader.press("日本語");
  await reader.hears(/^設定/);
  const { name, detail, pressed } = await reader.focused();
  assert.deepEqual([name, detail, pressed], ["日本語", "言語", "true"]);
});

test("a level is shared without sight, and its last message repeated", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await game.visit(SOKOBAN.link);
  const reader = new Reader(game);
  await reader.press("Menu");
  assert((await reader.nodes()).some((node) => node.role === "dialog" && node.name === "Menu"));
  await reader.press("Share");
  const news = await reader.hears(/copied/i);
  assert.equal(await game.page.evaluate(() => window.copied), game.site.url + SOKOBAN.link);

  const spoken = await game.page.locator("[aria-live] p").elementHandle();
  await reader.press("Repeat the last message");
  await until(() => spoken.evaluate((paragraph) => !paragraph.isConnected));
  assert.equal((await reader.hears(/./)).trim(), news);
});

test("a frame that shows nothing new changes no element", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await new Reader(game).hears(/Sokoban/);
  await game.page.mouse.move(300, 200);
  await game.rests();
  await game.page.evaluate(() => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => (window.changes += 1)).observe(document.querySelector("#screen"), everything);
  });
  await game.page.mouse.move(310, 210);
  await game.rests();
  assert.equal(await game.page.evaluate(() => window.changes), 0);
});
