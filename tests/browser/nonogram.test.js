import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Game, PHONE, until } from "./support/game.js";
import { SLOPE } from "./support/levels.js";

/** The part of the grid in view, in CSS pixels. */
async function gridOf(game) {
  await game.rests();
  const sides = Object.entries((await game.picture()).grid());
  return Object.fromEntries(sides.map(([side, at]) => [side, at / PHONE.deviceScaleFactor]));
}

/** Drags from one point to another, and gives the cells that this filled. */
async function paint(game, from, to, stepsBefore) {
  await game.touch([from], [to]);
  const steps = await until(async () => {
    const saved = (await game.saved("level"))[0]?.game?.steps;
    return saved?.length > stepsBefore && saved;
  });
  assert.equal(steps.length, stepsBefore + 1, "a stroke is one step, and nothing else paints");
  const fills = [...steps.at(-1).matchAll(/f(\d+),(\d+)/g)];
  return fills.map(([, column, row]) => ({ column: Number(column), row: Number(row) }));
}

test("a 50x50 nonogram is zoomed, panned and painted by touch", async (t) => {
  const game = await Game.open(t, SLOPE.link, PHONE);
  const grid = await gridOf(game);
  const [x, y] = [(grid.left + grid.right) / 2, (grid.top + grid.bottom) / 2];
  const fingers = (reach, shift = 0) => [
    { x: x - reach + shift, y: y + shift },
    { x: x + reach + shift, y: y + shift },
  ];
  const stroke = (down, stepsBefore) =>
    paint(game, { x: x - 60, y: y + down }, { x: x + 60, y: y + down + 5 }, stepsBefore);

  const far = await stroke(0, 0);
  assert.equal(new Set(far.map((cell) => cell.row)).size, 1, "the stroke is straight");

  await game.touch(fingers(30), fingers(70));
  const near = await stroke(60, 1);
  assert(near.length < far.length * 0.75, `${near.length} cells after zooming, ${far.length} before`);

  await game.touch(fingers(40, 40), fingers(40, -40));
  const panned = await stroke(60, 2);
  assert(panned[0].column > near[0].column && panned[0].row > near[0].row, "two fingers pan");

  // The preview lies in the corner between the clues.
  await game.touch([{ x: 25, y: grid.top - 25 }], [{ x, y }]);
  const [last] = await paint(game, { x: grid.right - 20, y }, { x: grid.right - 20, y }, 3);
  assert(last.column > 45 && last.row > 40, "one finger on the preview reaches the far corner");

  const view = () => [scrollX, scrollY, visualViewport.scale];
  assert.deepEqual(await game.page.evaluate(view), [0, 0, 1]);
});

test("a 15x15 nonogram in colour is solved by touch", async (t) => {
  const file = readFileSync("levels/nonogram/market/pictures.non", "utf8").split("====\n").at(-1);
  const rows = file.match(/goal "(.*)"/)[1].match(/.{15}/g);
  const game = await Game.open(t, SLOPE.link, PHONE);
  const upload = { name: "stall.non", mimeType: "text/plain", buffer: Buffer.from(file) };
  await game.page.setInputFiles("input[type=file]", upload);
  await until(async () => (await game.saved("whereabouts"))[0]?.last.split(":").length === 4);
  // It opens on clues that can be read, which may leave part of it out of view.
  const near = await gridOf(game);
  const fingers = (reach) =>
    [-reach, reach].map((it) => ({ x: (near.left + near.right) / 2 + it, y: (near.top + near.bottom) / 2 }));
  await game.touch(fingers(80), fingers(25));
  const [grid, picture] = [await gridOf(game), await game.picture()];
  const side = (grid.right - grid.left) / rows.length;
  const at = (column, row) => [{ x: grid.left + (column + 0.5) * side, y: grid.top + (row + 0.5) * side }];

  for (const [, ink, hex] of file.matchAll(/color (.) #(.*)/g)) {
    const isBelowGrid = (patch) => patch.top > (grid.bottom + side) * PHONE.deviceScaleFactor;
    const swatches = picture.patches(parseInt(hex, 16)).filter(isBelowGrid);
    await game.tap(swatches.find((patch) => patch.bottom - patch.top > 30), 0.5, 0.5);
    for (const [row, cells] of rows.entries()) {
      for (const { index, 0: run } of cells.matchAll(new RegExp(`${ink}+`, "g"))) {
        await game.touch(at(index, row), at(index + run.length - 1, row));
      }
    }
  }
  assert.match(await game.win(), /^f\d+,\d+[a-e] /);
  await game.rests();
  await game.keepScreenshot("colour-solved");
});
