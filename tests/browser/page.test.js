import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, Game, PHONE, until } from "./support/game.js";
import { PEGS, SOKOBAN, STAMP } from "./support/levels.js";
import { COLOURS, Picture } from "./support/picture.js";

/** The screen shows the canvas pixel for pixel, and the canvas has no blended edges. */
async function assertSharp(game) {
  await game.rests();
  const shown = await game.picture();
  const dataUrl = await game.page.locator("canvas").evaluate((canvas) => {
    // WebGL keeps a picture only until it is shown.
    window.wasm_exports.frame();
    return canvas.toDataURL();
  });
  const drawn = new Picture(Buffer.from(dataUrl.split(",")[1], "base64"));
  assert.deepEqual([shown.width, shown.height], [drawn.width, drawn.height]);
  assert.equal(shown.pixels.filter((pixel, at) => pixel !== drawn.pixels[at]).length, 0);
  const colours = new Set(shown.pixels).size;
  assert(colours > 16 && colours < 100, `${colours} colours`);
}

const ODD_PHONE = { ...PHONE, viewport: { width: 412, height: 732 }, deviceScaleFactor: 2.625 };

for (const device of [DESKTOP, PHONE, ODD_PHONE]) {
  test(`the screen is filled and sharp at ratio ${device.deviceScaleFactor ?? 1}`, async (t) => {
    const game = await Game.open(t, "", device);
    await assertSharp(game);
    const { width, height } = device.viewport;
    await game.page.setViewportSize({ width: height, height: width });
    await assertSharp(game);
  });
}

test("the board keeps out of the unsafe area", async (t) => {
  const game = await Game.open(t, STAMP.link, PHONE);
  const bottom = 250;
  const isClear = async () => {
    const picture = await game.picture();
    const limit = picture.height - bottom * PHONE.deviceScaleFactor;
    return picture.patches(COLOURS.bark)[0].bottom <= limit;
  };
  await game.rests();
  assert(!(await isClear()));
  await game.devtools("Emulation.setSafeAreaInsetsOverride", { insets: { bottom } });
  await until(isClear);
});

test("no frame is drawn while idle", async (t) => {
  const game = await Game.open(t, SOKOBAN.link);
  await game.press("ArrowRight");
  await game.rests();
  assert(await game.page.evaluate(() => window.framesDrawn > 0));
  assert(!(await game.drawsWithin(90)));
});

const DEPARTURES = {
  "losing focus": () => dispatchEvent(new Event("blur")),
  "hiding the tab": () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

for (const [name, leave] of Object.entries(DEPARTURES)) {
  test(`${name} pauses a timed game`, async (t) => {
    const game = await Game.open(t, PEGS.link);
    await game.press("Space");
    assert(await game.drawsWithin(5));
    await game.page.evaluate(leave);
    // A running clock is drawn in every frame.
    await game.rests();
  });
}

test("a new link opens its level, and a damaged one gives a notice", async (t) => {
  const game = await Game.open(t, STAMP.link);
  await game.rests();
  await game.visit(`#${encodeURIComponent(SOKOBAN.link.slice(1))}`);
  await game.rests();
  await game.press("ArrowRight");
  assert(!(await game.picture()).hasNotice());
  await game.visit("#sokoban:5w.wp%");
  await until(async () => (await game.picture()).hasNotice());
  await game.press("ArrowDown");
  assert.equal(await game.win(), SOKOBAN.moves);
});

test("the language is the browser's, unless the address names one", async (t) => {
  const title = async (address, locale) => {
    const game = await Game.open(t, address, { viewport: { width: 320, height: 180 }, locale });
    await game.rests();
    return game.page.screenshot();
  };
  const japanese = await title("", "ja-JP");
  assert(japanese.equals(await title("?lang=ja", "en-GB")));
  assert(!japanese.equals(await title("?lang=en", "ja-JP")));
});

test("the first touch is heard", async (t) => {
  const game = await Game.prepare(t, PHONE);
  await game.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      const isEffect = this.buffer.duration < 5;
      const isAudible = this.buffer.getChannelData(0).some(Boolean);
      if (isEffect) this.onended = () => (window.wasHeard = isAudible);
      start.apply(this, when);
    };
  });
  await game.visit(PEGS.link);
  await game.tap((await game.picture()).extent(COLOURS.tan), 0.5, 0.5);
  await until(() => game.page.evaluate(() => window.wasHeard));
});

test("the music's second passage is queued to follow its first", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.passages = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer.duration > 5) window.passages.push({ when, seconds: this.buffer.duration });
      start.call(this, when);
    };
  });
  await game.visit();
  await game.press("ArrowRight");
  await until(() => game.page.evaluate(() => window.passages.length >= 2));
  const [first, second] = await game.page.evaluate(() => window.passages);
  assert(Math.abs(second.when - first.when - first.seconds) < 2);
});

test("a right click opens no menu", async (t) => {
  const game = await Game.open(t);
  await game.page.evaluate(() => addEventListener("contextmenu", (event) => (window.menu = event)));
  await game.page.mouse.click(100, 100, { button: "right" });
  assert(await game.page.evaluate(() => window.menu.defaultPrevented));
});

test("a browser without depth textures is not held up by an alert", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
  });
  game.page.on("dialog", (dialog) => {
    game.complaints.push(dialog.message());
    return dialog.dismiss();
  });
  await game.visit();
});

test("without WebGL there is a message in both languages", async (t) => {
  const game = await Game.prepare(t);
  await game.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.page.goto(game.site.url);
  await game.reaches("no-webgl");
  assert.match(await game.page.getByRole("alert").innerText(), /needs WebGL[^]*WebGL が必要/);
});
