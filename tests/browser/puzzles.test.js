import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { DESKTOP, Game, PHONE, until } from "./support/game.js";
import { NONOGRAM, PEGS, SOKOBAN, STAMP } from "./support/levels.js";
import { holesOf, playPegs } from "./support/pegs.js";
import { COLOURS } from "./support/picture.js";

const [LEFT, UP, RIGHT, DOWN] = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];

test("Stamp is won by touch", async (t) => {
  const game = await Game.open(t, STAMP.link, PHONE);
  const [tray] = (await game.picture()).patches(COLOURS.bark);
  // A tap outside the frame moves it one step, and a tap inside stamps.
  for (const corner of [0.15, 0.15, 0.85, 0.85, 0.85]) await game.tap(tray, corner, corner);
  assert.equal(await game.win(), STAMP.moves);
});

test("Stamp is won by keyboard", async (t) => {
  const game = await Game.open(t, STAMP.link, DESKTOP);
  await game.press(LEFT, UP, "Space", RIGHT, RIGHT, DOWN, DOWN, "Enter");
  assert.equal(await game.win(), STAMP.moves);
});

test("Pegs is won by touch", async (t) => {
  const game = await Game.open(t, PEGS.link, PHONE);
  const board = (await game.picture()).extent(COLOURS.tan);
  for (const { row, place } of holesOf(PEGS.moves)) {
    await game.tap(board, 0.5 + 0.2 * (place - row / 2), 0.07 + 0.2 * row);
  }
  assert.equal(await game.win(), PEGS.moves);
});

test("Pegs is won by keyboard", async (t) => {
  const game = await Game.open(t, PEGS.link, DESKTOP);
  await playPegs(game, PEGS.moves.split(" "));
  assert.equal(await game.win(), PEGS.moves);
});

test("Nonogram is won by touch", async (t) => {
  const game = await Game.open(t, NONOGRAM.link, PHONE);
  const grid = (await game.picture()).grid();
  for (const [, column, row] of NONOGRAM.moves.matchAll(/f(\d),(\d)/g)) {
    await game.tap(grid, (Number(column) + 0.5) / 3, (Number(row) + 0.5) / 2);
  }
  assert.equal(await game.win(), NONOGRAM.moves);
});

test("Nonogram is won by keyboard", async (t) => {
  const game = await Game.open(t, NONOGRAM.link, DESKTOP);
  await game.press("Space", ...[DOWN, RIGHT, RIGHT, UP].flatMap((arrow) => [arrow, "Space"]));
  assert.equal(await game.win(), NONOGRAM.moves);
});

test("Sokoban is won by swipes, which do not move the page", async (t) => {
  const game = await Game.open(t, SOKOBAN.link, PHONE);
  await game.swipe(60, 0);
  await game.swipe(0, 60);
  assert.equal(await game.win(), SOKOBAN.moves);
  const view = () => [scrollX, scrollY, visualViewport.scale, String(getSelection())];
  assert.deepEqual(await game.page.evaluate(view), [0, 0, 1, ""]);
});

test("Sokoban is won by keyboard", async (t) => {
  const game = await Game.open(t, SOKOBAN.link, DESKTOP);
  await game.press(RIGHT, DOWN);
  assert.equal(await game.win(), SOKOBAN.moves);
});

test("Sokoban is won by a gamepad's pad and stick, which draws no frames at rest", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  const hold = (button, axes) =>
    game.page.evaluate(
      async (held) => {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === held.button }));
        const centred = { mapping: "standard", buttons: [], axes: [0, 0] };
        // Held for one poll, so that a slow frame cannot make it repeat.
        const states = [{ ...centred, buttons, axes: held.axes }];
        navigator.getGamepads = () => [null, states.pop() ?? centred];
        dispatchEvent(new Event("gamepadconnected"));
        while (states.length > 0) await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      },
      { button, axes },
    );
  const PAD_RIGHT = 15;
  await hold(PAD_RIGHT, [0, 0]);
  await game.rests();
  await hold(null, [0.2, 0.9]);
  assert.equal(await game.win(), SOKOBAN.moves);
});

test("a seed deals the same boards as natively", async (t) => {
  // Too large for a JavaScript number, or for 32 bits.
  const seed = "18446744073709551557";
  const native = JSON.parse(execFileSync("cargo", ["xtask", "deals", seed]));

  const game = await Game.open(t, `?seed=${seed}`);
  // Stamp, its modes, a new run, no name, start, and one stamp, which saves the run.
  await game.press("Enter", "m", "Enter", "Enter", "Enter", "Space");
  const { run } = await until(async () => (await game.saved("time_attack"))[0]);
  assert.deepEqual(run.targets, native.stamp);

  const other = await Game.open(t, `?seed=${seed}`);
  // Pegs, its modes, an easy deal, no name, and one move.
  await other.press(RIGHT, "Enter", "m", "Enter", "Enter", "Space");
  const { code } = await until(async () => (await other.saved("level"))[0]);
  assert.equal(code, native.pegs);
});
