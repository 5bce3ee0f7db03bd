// Challenges and a daily's results, from one browser profile to another.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, PHONE, until } from "./support/game.js";
import { SOKOBAN } from "./support/levels.js";

/** The first day's link, and its Sokoban level. */
const DAILY = {
  link: "#daily:2026-11-30",
  level: "#sokoban:-6w.2w4-w.w5-w.w2-wb2w.2wobpw.-wo-2w.-4w",
  moves: "ldluulururrdluldddrrudlluururrdlluldd",
};
const ARROWS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

const arrows = (moves) => [...moves].map((move) => ARROWS[move]);

/** Runs in the page. A share fails with the error that `window.refusal` names. */
function stubSharing() {
  Object.assign(window, { shared: [], copied: [] });
  navigator.share = async ({ text }) => {
    window.shared.push(text);
    if (window.refusal) throw new DOMException("", window.refusal);
  };
  navigator.clipboard.writeText = async (text) => void window.copied.push(text);
}

async function open(t, address, device) {
  const game = await Game.prepare(t, device);
  await game.page.addInitScript(stubSharing);
  await game.visit(address);
  return game;
}

const taken = (game, list) => until(() => game.page.evaluate((name) => window[name].pop(), list));
const levelOnShow = (game) => game.page.evaluate(() => history.state.level);
const depth = (game) => game.page.evaluate(() => history.state.place);

test("a challenge goes to another profile, outlasts a reload and is replayed", async (t) => {
  const sender = await open(t, SOKOBAN.link);
  await sender.press(...arrows("durd"));
  await sender.win();
  await sender.press("t");
  const [words, address] = (await taken(sender, "copied")).split("\n");
  assert.match(words, /4 moves · 1 push/);
  assert(address.startsWith(`${sender.site.url}${SOKOBAN.link}/vs`), address);
  const link = new URL(address).hash.slice(1);

  const friend = await Game.prepare(t);
  await friend.page.addInitScript(stubSharing);
  await friend.page.goto(`${friend.site.url}#${encodeURIComponent(link)}`);
  await friend.reaches("playing");
  await until(async () => (await levelOnShow(friend)) === link);
  await friend.press("Enter");
  await friend.rests();
  await friend.press("x", "ArrowRight");
  await until(async () => (await friend.saved("level"))[0]?.game);
  await friend.reload();
  await friend.rests();
  assert.equal(await levelOnShow(friend), link);
  await friend.press("ArrowDown");
  assert.equal(await friend.win(), SOKOBAN.moves);
  await friend.rests();
  await friend.press("o");
  await until(async () => (await depth(friend)) === 2);
  await friend.rests();
  await friend.keepScreenshot("side-by-side");
  await friend.press("c");
  assert.equal(await taken(friend, "copied"), "durd");
});

test("a phone shares a daily on its sheet, and copies it only if that is refused", async (t) => {
  const game = await Game.prepare(t, PHONE);
  await game.page.addInitScript(stubSharing);
  await game.page.addInitScript(() => (Date.now = () => new Date(2026, 11, 1, 12).getTime()));
  await game.visit(DAILY.level);
  await game.press(...arrows(DAILY.moves));
  await game.win();
  await game.page.evaluate((hash) => (location.hash = hash), DAILY.link);
  await until(async () => (await levelOnShow(game)) === "");
  const share = async (refusal) => {
    await game.page.evaluate((name) => (window.refusal = name), refusal);
    await game.rests();
    await game.page.touchscreen.tap(PHONE.viewport.width - 30, 22);
    return taken(game, "shared");
  };

  const text = await share(null);
  const [heading, result, ...rest] = text.split("\n");
  assert.equal(heading, "Nazobako daily 2026-11-30");
  assert.match(result, /^★★[★☆] Sokoban \d:\d\d$/);
  assert.deepEqual(rest, ["Streak: 1", game.site.url + DAILY.link]);
  await share("AbortError");
  await game.rests();
  assert.deepEqual(await game.page.evaluate(() => window.copied), []);
  await share("NotAllowedError");
  assert.equal(await taken(game, "copied"), text);
});
