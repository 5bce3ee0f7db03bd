import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, until } from "./support/game.js";
import { SOKOBAN, STAMP } from "./support/levels.js";

test("a reload in the same instant as a move keeps the move", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await Promise.all([
    game.page.waitForEvent("load"),
    game.page.evaluate(() => {
      // As on a slow disk, no transaction gets through before the page is gone.
      indexedDB.open = () => ({});
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight", bubbles: true }));
      document.activeElement.dispatchEvent(new KeyboardEvent("keyup", { code: "ArrowRight", bubbles: true }));
      location.reload();
    }),
  ]);
  await game.reaches("playing");
  await game.press("ArrowDown");
  assert.equal(await game.win(), SOKOBAN.moves);
  await until(() => game.page.evaluate(() => localStorage.length === 0));
});

test("Continue resumes a game from an earlier visit", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await game.press("ArrowRight");
  await until(async () => (await game.saved("level")).length > 0);
  await game.page.evaluate(() => localStorage.clear());
  await game.visit("?again");
  await game.press("Enter", "ArrowDown");
  assert.equal(await game.win(), SOKOBAN.moves);
});

test("the browser's reload keys do not restart the level", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await game.press("ArrowRight");
  await game.page.keyboard.press("Control+r");
  await game.page.keyboard.press("Meta+r");
  await game.press("ArrowDown");
  assert.equal(await game.win(), SOKOBAN.moves);
});

test("a tab does not undo a win made in another", async (t) => {
  const first = await Game.open(t, SOKOBAN.link);
  const second = await first.newTab(SOKOBAN.link);
  await second.press("ArrowRight", "ArrowDown");
  await second.win();
  await second.page.close();

  await first.press("ArrowDown");
  const level = await until(async () => (await first.saved("level")).find((it) => it.game));
  assert.deepEqual(level.game.steps, ["d"]);
  assert.equal(level.wins[0].moves, SOKOBAN.moves);
});

test("a tab that is only looked at keeps the newer game of another, and goes on from it", async (t) => {
  const steps = async (tab) => (await tab.saved("level"))[0]?.game?.steps.join(" ");
  const first = await Game.open(t, SOKOBAN.link);
  await first.press("ArrowDown");
  await until(async () => (await steps(first)) === "d");
  const second = await first.newTab(SOKOBAN.link);
  await second.press("ArrowUp", "ArrowRight");
  await until(async () => (await steps(second)) === "d u r");
  await second.page.close();

  await first.page.evaluate(() => ["focus", "blur"].map((it) => dispatchEvent(new Event(it))));
  await first.rests();
  assert.equal(await steps(first), "d u r");
  await first.press("ArrowDown");
  assert.equal(await first.win(), "durd");
});

test("a link leaves the address, and a reload returns to where the player is now", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  assert.equal(game.page.url(), game.site.url);
  await game.press("ArrowRight", "Escape");
  await game.rests();
  await game.reload();
  await game.press("ArrowDown");
  await game.rests();
  assert.deepEqual((await game.saved("level"))[0].game.steps, ["r"]);
});

test("blocked storage gives a notice, and the game goes on", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get } });
  });
  await game.visit();
  await until(async () => (await game.picture()).hasNotice());
  await game.visit(STAMP.link);
  await game.rests();
  const before = await game.picture();
  await game.press("Space");
  await game.rests();
  assert.notDeepEqual((await game.picture()).pixels.slice(-1e5), before.pixels.slice(-1e5));
});

test("full storage gives a notice, and saving resumes once there is room", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    // As over its quota, a transaction takes the writes and then fails to commit.
    IDBObjectStore.prototype.put = function (...record) {
      const request = put.apply(this, record);
      if (window.isFull) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
  await game.visit(SOKOBAN.link);
  await until(async () => (await game.saved("pack"))[0]);
  assert(!(await game.picture()).hasNotice());
  await game.page.evaluate(() => (window.isFull = true));
  await game.press("ArrowRight");
  await until(async () => (await game.picture()).hasNotice());

  const warnsOnClosing = () =>
    game.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert(await warnsOnClosing());

  await game.page.evaluate(() => (window.isFull = false));
  await game.press("ArrowDown");
  assert.equal(await game.win(), SOKOBAN.moves);
  await until(async () => !(await warnsOnClosing()));
});
