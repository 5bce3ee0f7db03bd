// What a phone's browser needs: Back, a real text input, lasting storage and sound that returns.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, PHONE, until } from "./support/game.js";
import { SOKOBAN } from "./support/levels.js";

/** From the title, in landscape and upright. */
const TO_SETTINGS = ["ArrowUp", "ArrowRight", "ArrowRight", "Enter"];
const TO_SETTINGS_UPRIGHT = ["ArrowRight", ...Array(4).fill("ArrowDown"), "ArrowRight", "Enter"];

async function look(game) {
  await game.rests();
  return game.page.screenshot();
}

/** After the call has returned, since the page may be gone by then. */
async function goBack(game) {
  await game.page.evaluate(() => void setTimeout(() => history.back()));
}

async function assertBackLeaves(game) {
  await goBack(game);
  // Until it has loaded: a browser that is closed on the way there may never answer.
  await game.page.waitForURL("about:blank");
}

const savedSettings = async (game) => (await game.saved("settings"))[0];

test("Back closes one screen at a time, and leaves the site only from the title", async (t) => {
  const game = await Game.open(t);
  await game.press(...TO_SETTINGS);
  const settings = await look(game);
  await game.press("Enter");
  await game.page.waitForSelector("#field");
  await goBack(game);
  await game.page.waitForSelector("#field", { state: "hidden" });
  await until(async () => settings.equals(await look(game)));
  await goBack(game);
  await until(async () => !settings.equals(await look(game)));
  assert.equal(game.page.url(), game.site.url);
  await assertBackLeaves(game);
});

test("a screen that the game closes leaves no step for Back", async (t) => {
  const game = await Game.open(t);
  await game.press(...TO_SETTINGS);
  await game.rests();
  await game.press("Escape");
  await game.rests();
  await assertBackLeaves(game);
});

test("Back closes a game's menu, and the game goes on", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await game.press("ArrowRight");
  const board = await look(game);
  await game.press("m");
  assert(!board.equals(await look(game)));
  await goBack(game);
  await until(async () => board.equals(await look(game)));
  await game.press("ArrowDown");
  assert.equal(await game.win(), SOKOBAN.moves);
});

test("a name is typed in a real input, with a Japanese input method", async (t) => {
  const game = await Game.open(t, "", PHONE);
  await game.press(...TO_SETTINGS_UPRIGHT, "Enter");
  const field = game.page.getByRole("textbox", { name: "Your name" });
  await field.tap();
  await game.devtools("Input.imeSetComposition", { text: "なぞ", selectionStart: 2, selectionEnd: 2 });
  await game.devtools("Input.insertText", { text: "謎" });
  await game.page.keyboard.type("wz");
  assert.equal(await field.inputValue(), "謎wz");
  await game.keepScreenshot("chromium-phone-name");
  await game.press("Enter");
  assert.equal((await until(() => savedSettings(game))).name, "謎wz");
  await field.waitFor({ state: "hidden" });
});

test("the page's language is the game's", async (t) => {
  const game = await Game.open(t, "?lang=ja");
  const language = () => game.page.evaluate(() => document.documentElement.lang);
  assert.equal(await language(), "ja");
  await game.press(...TO_SETTINGS, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowLeft", "Enter");
  await until(async () => (await language()) === "en");
});

test("lasting storage is asked for at the first win, and not before", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    window.timesAsked = 0;
    StorageManager.prototype.persist = async () => Boolean(++window.timesAsked);
  });
  const timesAsked = () => game.page.evaluate(() => window.timesAsked);
  await game.visit(SOKOBAN.link);
  await game.press("ArrowRight");
  await until(async () => (await game.saved("level")).length > 0);
  assert.equal(await timesAsked(), 0);
  await game.press("ArrowDown");
  await game.win();
  assert.equal(await timesAsked(), 1);
});

test("sound stops in a hidden tab, and resumes after that and after a call", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.output = super();
      }
    };
  });
  const becomes = (state) => game.page.waitForFunction((it) => window.output?.state === it, state);
  const setHidden = (isHidden) =>
    game.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  await game.visit();
  await game.press("ArrowRight");
  await becomes("running");
  await setHidden(true);
  await becomes("suspended");
  await setHidden(false);
  await becomes("running");
  // A call stops the output behind the page's back.
  await game.page.evaluate(() => window.output.suspend());
  await becomes("running");
});

test("sprites are drawn in high precision, with no multisampling", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    const { prototype } = WebGLRenderingContext;
    const { attachShader, useProgram } = prototype;
    prototype.attachShader = function (program, shader) {
      program.source = (program.source ?? "") + this.getShaderSource(shader);
      attachShader.call(this, program, shader);
    };
    prototype.useProgram = function (program) {
      window.lastUsed = { source: program?.source, samples: this.getParameter(this.SAMPLES) };
      useProgram.call(this, program);
    };
  });
  await game.visit();
  const { source, samples } = await game.page.evaluate(() => window.lastUsed);
  assert.match(source, /precision highp float/);
  assert.doesNotMatch(source, /lowp (float|vec)/);
  assert.equal(samples, 0);
});
