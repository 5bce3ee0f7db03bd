import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Game, until } from "./support/game.js";
import { playPegs, solvePegs } from "./support/pegs.js";
import { COLOURS } from "./support/picture.js";
import { enterRival, startServer } from "./support/server.js";

const [UP, RIGHT, DOWN] = ["ArrowUp", "ArrowRight", "ArrowDown"];
/** From the title: Pegs, its modes, and an easy deal. */
const TO_PEGS = [RIGHT, "Enter", "m", "Enter"];
const CHOOSE_ONLINE = [RIGHT, "Enter"];

/** The JSON that answers the request to a path that an action causes. */
async function answerTo(game, path, action) {
  const answer = game.page.waitForResponse((response) => response.url().includes(path));
  await action();
  return (await answer).json();
}

function recordCalls(game) {
  const calls = [];
  game.page.context().on("request", (it) => it.url().includes("/api/") && calls.push(it.method()));
  return calls;
}

/** The top of the marked row of a ranking, if one is shown. */
async function markedRow(game) {
  const picture = await game.picture();
  const isRow = (box) => box.right - box.left > picture.width * 0.7 && box.top > picture.height / 3;
  return picture.patches(COLOURS.plum).find(isRow)?.top;
}

test("a page from the server plays on it once asked, and sees its run ranked", async (t) => {
  const [server, game] = await Promise.all([startServer(t), Game.prepare(t)]);
  await enterRival(server.url);
  game.site.url = `${server.url}/`;
  const calls = recordCalls(game);
  await game.visit();
  await until(() => game.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  await game.press(...TO_PEGS, "a", "d", "a", "Enter");
  await game.rests();
  assert.deepEqual(calls, []);

  const { levels } = await answerTo(game, "/runs", () => game.press(...CHOOSE_ONLINE));
  await sleep(2000);
  const { results } = await answerTo(game, "/runs/", () => playPegs(game, solvePegs(levels[0])));
  assert.equal(results[0].rank, 2);

  await game.press("Escape", DOWN, DOWN, DOWN, "Enter");
  const first = await until(() => markedRow(game));
  const clickOnline = () => game.page.mouse.click(game.page.viewportSize().width - 20, 20);
  const { own } = await answerTo(game, "/rankings/", clickOnline);
  assert.deepEqual(own, { rank: 2, name: "ada", score: results[0].score });
  await until(async () => (await markedRow(game)) > first);

  await game.page.goto(`${server.url}/ranking`);
  assert.deepEqual(await game.page.locator("#pegs bdi").allTextContents(), ["Rival", "ada"]);
});

test("a static site calls a server only once it is set, and plays on without it", async (t) => {
  const [server, game] = await Promise.all([startServer(t), Game.prepare(t)]);
  const calls = recordCalls(game);
  await game.visit();
  // The Pegs rankings, Online, Set a server, and its address.
  await game.press(RIGHT, "Enter", "m", DOWN, DOWN, DOWN, "Enter", UP, RIGHT, "Enter");
  await game.press(DOWN, DOWN, "Enter", "Enter");
  await game.page.keyboard.type(server.url);
  await game.press("Enter");
  await game.rests();
  assert.deepEqual(calls, []);
  assert.deepEqual((await answerTo(game, "/rankings/", () => game.press("Escape"))).entries, []);

  await server.stop();
  await game.press("Escape", UP, UP, UP, "Enter", "Enter", ...CHOOSE_ONLINE);
  await until(async () => (await game.picture()).hasNotice());
  await game.press("Space");
  await until(async () => (await game.saved("level")).length);
  assert.deepEqual(calls, ["GET", "POST"]);
  assert.match(game.complaints.splice(0).join("\n"), /^.*ERR_CONNECTION_REFUSED$/);
});
