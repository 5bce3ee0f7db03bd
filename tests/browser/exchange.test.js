// Files and the clipboard, into and out of the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { Game, until } from "./support/game.js";
import { COLOURS } from "./support/picture.js";

const PACK = "; One\n#####\n#@$.#\n#####\n\n; Two\n#####\n#.$@#\n#####\n";
/** A `.dot` puzzle whose title is いち in Shift_JIS. */
const DOT = Buffer.from("//\x82\xa2\x82\xbf\n2 1\n//\n1\n//\n1\n0\n", "latin1");
/** Holds the first level of `PACK`. */
const ZIP = Buffer.from(
  "UEsDBBQAAAAAAAAAIQDx97U2EgAAABIAAAAFAAAAYS54c2IjIyMjIwojQCQuIwojIyMjIwpQSwECFAMUAAAA" +
    "AAAAACEA8fe1NhIAAAASAAAABQAAAAAAAAAAAAAAgAEAAAAAYS54c2JQSwUGAAAAAAEAAQAzAAAANQAAAAAA",
  "base64",
);

/** As a page served over plain HTTP finds it. */
function hideClipboard() {
  delete Navigator.prototype.clipboard;
}

async function openFilesScreen(t, prepare = () => {}) {
  const game = await Game.prepare(t);
  await game.page.addInitScript(prepare);
  // The first listener turns interception on, which takes longer than a key press.
  game.page.on("filechooser", () => {});
  await game.visit();
  await game.press("f");
  await game.rests();
  return game;
}

async function savedPack(game, title) {
  return until(async () => (await game.saved("pack")).find((pack) => pack.title === title));
}

test("a chosen file is imported, played, and still there after a reload", async (t) => {
  const game = await openFilesScreen(t);
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("o")]);
  assert(chooser.isMultiple());
  await chooser.setFiles({ name: "倉庫.xsb", mimeType: "text/plain", buffer: Buffer.from(PACK) });
  await savedPack(game, "倉庫");
  await game.press("Enter", "ArrowRight");
  assert.equal(await game.win(), "r");
  await game.visit();
  assert.match((await savedPack(game, "倉庫")).levels, /sokoban:5w.wobpw.5w/);
});

const hasDot = async (game) => (await game.saved("pack")).some((it) => it.levels.includes("いち"));

test("dropped files are imported together, Shift_JIS among them", async (t) => {
  const game = await Game.open(t);
  await game.drop({ "two.txt": [...Buffer.from(PACK)], "one.dot": [...DOT] });
  await savedPack(game, "two");
  await until(() => hasDot(game));
});

test("the game starts without the encodings' tables, and a file waits for them", async (t) => {
  const game = await Game.prepare(t);
  const path = `${game.site.release}/tables.lzma`;
  const tables = game.site.files.get(path);
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  game.site.files.set(path, (response) => isReleased.then(() => response.end(tables)));
  await game.visit();
  await game.drop({ "one.dot": [...DOT] });
  await game.rests();
  assert.deepEqual(await game.saved("pack"), []);
  release();
  await until(() => hasDot(game));
});

test("a zip is read", async (t) => {
  const game = await Game.open(t);
  await game.drop({ "levels.zip": [...ZIP] });
  await until(async () => (await game.saved("pack")).some((pack) => /wpbow/.test(pack.levels)));
});

/** Runs `prepare` while the fonts cannot be had, and tells whether their arrival changes the screen. */
async function changesWithFonts(t, prepare) {
  const game = await Game.prepare(t);
  const path = `${game.site.release}/fonts.lzma`;
  const fonts = game.site.files.get(path);
  game.site.files.delete(path);
  await game.visit("?lang=ja");
  await prepare(game);
  await game.rests();
  const before = await game.picture();
  await until(() => game.complaints.length > 0);

  const frames = await game.page.evaluate(() => window.framesDrawn);
  game.site.files.set(path, fonts);
  await until(() => game.page.evaluate((count) => window.framesDrawn > count, frames));
  await game.rests();
  for (const complaint of game.complaints.splice(0)) assert.match(complaint, /404/);
  return !isDeepStrictEqual(await game.picture(), before);
}

test("the game's own Japanese needs no later font", async (t) => {
  assert(!(await changesWithFonts(t, (game) => game.press("f"))));
});

test("a player's Korean is drawn once the fonts come, though their first download failed", async (t) => {
  const openPack = async (game) => {
    await game.drop({ "튼튼한 벽돌.txt": [...Buffer.from(PACK)] });
    await savedPack(game, "튼튼한 벽돌");
  };
  assert(await changesWithFonts(t, openPack));
});

test("without the clipboard interface, a level is copied and pasted all the same", async (t) => {
  const game = await openFilesScreen(t, hideClipboard);
  await game.press("v");
  await game.page.fill("textarea", "sokoban:5w.wpbow.5w");
  await game.page.click("input[type=submit]");
  await until(async () => (await game.saved("pack")).some((pack) => /wpbow/.test(pack.levels)));

  await game.page.evaluate(() => {
    addEventListener("copy", (event) => (window.copied = event.target.value));
  });
  await game.press("m", "l");
  const link = await until(() => game.page.evaluate(() => window.copied));
  assert.equal(link, `${game.site.url}#sokoban:5w.wpbow.5w`);

  const friend = await Game.open(t);
  await game.page.waitForSelector("dialog", { state: "hidden" });
  await friend.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, link);
  await until(async () => (await friend.saved("pack")).length > 0);
  await friend.press("x", "ArrowRight");
  assert.equal(await friend.win(), "r");
});

test("an exported profile is downloaded, and merges into another browser's", async (t) => {
  const game = await Game.open(t, "#sokoban:5w.wpbow.5w");
  await game.press("ArrowRight");
  await game.win();
  await game.visit("?again");
  await game.press("f");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("e")]);
  assert.equal(download.suggestedFilename(), "nazobako-profile.json");

  const other = await Game.open(t);
  await other.page.setInputFiles("input[type=file]", await download.path());
  assert.equal(await other.win(), "r");
});

test("a PNG is decoded by the browser and traced into a nonogram", async (t) => {
  const game = await Game.open(t);
  const dataUrl = await game.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3, height: 3 });
    canvas.getContext("2d").fillRect(0, 0, 2, 2);
    return canvas.toDataURL();
  });
  const buffer = Buffer.from(dataUrl.split(",")[1], "base64");
  const file = { name: "square.png", mimeType: "image/png", buffer };
  await game.page.setInputFiles("input[type=file]", file);
  // Icons have specks of the same colour.
  const isCell = (patch) => patch.count > 400;
  await until(async () => (await game.picture()).patches(COLOURS.navy).filter(isCell).length === 4);
  await game.press("Enter");
  const draft = await until(async () => (await game.saved("draft"))[0]);
  assert.equal(draft.drawing, "## |## |   |");
});
