// Chords, keyboards of other countries, and keys that outrun the frames.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, until } from "./support/game.js";
import { SOKOBAN } from "./support/levels.js";

/** Presses keys, each given as its place on a US keyboard and its letter. */
async function pressMarked(game, keys) {
  for (const [code, key] of keys) {
    for (const type of ["keyDown", "keyUp"]) {
      await game.devtools("Input.dispatchKeyEvent", { type, code, key });
    }
  }
}

for (const modifier of ["Control", "Meta"]) {
  test(`${modifier} with Z undoes, with Shift+Z or Y redoes, and with others does nothing`, async (t) => {
    const game = await Game.open(t, SOKOBAN.link);
    await game.press("ArrowRight");
    for (const chord of ["z", "Shift+Z", "z", "y", "h", "m", "a"]) {
      await game.page.keyboard.press(`${modifier}+${chord}`);
    }
    await game.press("ArrowLeft");
    await game.page.keyboard.press(`${modifier}+z`);
    await game.press("ArrowDown");
    assert.equal(await game.win(), SOKOBAN.moves);
  });
}

test("on a German keyboard, the key marked Z undoes", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await game.press("ArrowRight", "ArrowLeft");
  await pressMarked(game, [["KeyY", "z"]]);
  await game.press("ArrowDown");
  assert.equal(await game.win(), SOKOBAN.moves);
});

test("on a French keyboard, the keys in the place of WASD steer", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await pressMarked(game, [["KeyD", "d"], ["KeyA", "q"], ["KeyD", "d"], ["KeyS", "s"]]);
  assert.equal(await game.win(), "rlrd");
});

test("a key that follows the name's Enter within one frame reaches the board", async (t) => {
  const game = await Game.open(t);
  // Pegs, its modes, and an easy deal.
  await game.press("ArrowRight", "Enter", "m", "Enter");
  await game.page.waitForSelector("#field");
  await game.outwaitDoublePress();
  await game.page.evaluate(() => {
    const request = requestAnimationFrame;
    const released = new Promise((done) => (window.releaseFrames = done));
    window.requestAnimationFrame = (draw) => void released.then(() => request(draw));
  });
  for (const key of ["Enter", "Space"]) await game.page.keyboard.press(key);
  await game.page.evaluate(() => window.releaseFrames());
  const { game: begun } = await until(async () => (await game.saved("level"))[0]);
  assert.deepEqual(begun.steps, ["12"]);
});
