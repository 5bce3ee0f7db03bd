// Drives the game in a browser. Any error or warning in the console fails the test.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { BROWSERS, PATIENCE_MS } from "./browsers.js";
import { Picture } from "./picture.js";
import { Site } from "./site.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
/** Quick to draw without a GPU, for tests that are not about the screen. */
const SMALL = { viewport: { width: 640, height: 360 } };

/** Chromium's remarks on drawing without a GPU. */
const DRIVER_NOISE = /GL Driver Message|software WebGL/;

/** A second Enter sooner than this may be taken for half of a double press. */
const DOUBLE_PRESS_MS = 400;

/** Waits for `check` to give something truthy, and returns that. */
export async function until(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await check();
    if (result) return result;
    assert(Date.now() < deadline, `never true: ${check}`);
    await sleep(25);
  }
}

/** Runs in the page. */
function countFrames() {
  const { clear } = WebGLRenderingContext.prototype;
  window.framesDrawn = 0;
  WebGLRenderingContext.prototype.clear = function (mask) {
    window.framesDrawn += 1;
    clear.call(this, mask);
  };
}

/** Runs in the page. */
async function readRecords() {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open("nazobako"));
  const store = database.transaction("records").objectStore("records");
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
  database.close();
  const records = values.filter((_, index) => names[index].endsWith(".json"));
  return records.map((bytes) => JSON.parse(new TextDecoder().decode(bytes)).record);
}

export class Game {
  /** A blank tab in a new browser profile, with a site of its own. */
  static async prepare(t, device = SMALL, browser = "Chromium") {
    const complaints = [];
    const { page, close } = await BROWSERS[browser](device, {
      firstScript: countFrames,
      onError: (error) => complaints.push(String(error)),
      onConsole(message) {
        const isComplaint = /^(error|warn)/.test(message.type());
        if (isComplaint && !DRIVER_NOISE.test(message.text())) complaints.push(message.text());
      },
    });
    const game = new Game(page, await Site.start(t), complaints);
    const finish = async () => {
      await close();
      assert.deepEqual(complaints, []);
    };
    t.after(finish, { timeout: PATIENCE_MS });
    return game;
  }

  /** @param {string} address What follows the site's own, such as `#CODE`. */
  static async open(t, address = "", device = SMALL) {
    const game = await Game.prepare(t, device);
    await game.visit(address);
    return game;
  }

  constructor(page, site, complaints, puzzlesMet = new Set()) {
    Object.assign(this, { page, site, complaints, puzzlesMet });
  }

  /** The first link to each puzzle shows its rules, so that one is followed twice. */
  async visit(address = "") {
    await this.page.goto(this.site.url + address);
    await this.reaches("playing");
    const [link, puzzle] = address.match(/#([a-z]+).*/) ?? [];
    if (!link || this.puzzlesMet.has(puzzle)) return;
    this.puzzlesMet.add(puzzle);
    await this.drawsWithin(5);
    await this.page.evaluate((hash) => (location.hash = hash), link);
    await until(() => this.page.evaluate(() => !location.hash));
    await this.drawsWithin(5);
  }

  async reload() {
    await this.page.reload();
    await this.reaches("playing");
  }

  async reaches(state) {
    await this.page.waitForSelector(`body[data-state="${state}"]`, { state: "attached" });
  }

  async newTab(address) {
    const page = await this.page.context().newPage();
    const tab = new Game(page, this.site, this.complaints, this.puzzlesMet);
    await tab.visit(address);
    return tab;
  }

  async devtools(command, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(command, parameters);
  }

  /** Presses and releases keys, without waiting between the two, so that none repeats. */
  async press(...keys) {
    for (const key of keys) {
      if (key === "Enter" && this.lastKey === key) await this.outwaitDoublePress();
      this.lastKey = key;
      await Promise.all([this.page.keyboard.down(key), this.page.keyboard.up(key)]);
    }
  }

  /** The game counts from the frame that reads a key, which may be slow to come. */
  async outwaitDoublePress() {
    await this.drawsWithin(1);
    await sleep(DOUBLE_PRESS_MS);
  }

  /** Taps at shares of the width and height of a box from a screenshot. */
  async tap({ left, top, right, bottom }, across, down) {
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const [x, y] = [left + (right - left) * across, top + (bottom - top) * down];
    await this.page.touchscreen.tap(x / ratio, y / ratio);
  }

  /** From the middle of the screen, by CSS pixels. */
  async swipe(across, down) {
    const { width, height } = this.page.viewportSize();
    const [x, y] = [width / 2, height / 2];
    await this.touch([{ x, y }], [{ x: x + across, y: y + down }]);
  }

  /**
   * Puts fingers down, moves them and lifts them. Points are in CSS pixels.
   * @param {{x: number, y: number}[]} from
   * @param {{x: number, y: number}[]} to
   */
  async touch(from, to = from) {
    const send = (type, points) => {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      return this.devtools("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await send("touchStart", from);
    await send("touchMove", to);
    await send("touchEnd", []);
  }

  /** @param {Record<string, number[]>} files Bytes, by name. */
  async drop(files) {
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of Object.entries(dropped)) {
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      }
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector("canvas").dispatchEvent(event);
    }, files);
  }

  /** Whether the game draws while the browser offers it so many frames. */
  drawsWithin(frames) {
    return this.page.evaluate(async (count) => {
      const before = window.framesDrawn;
      for (let frame = 0; frame < count && window.framesDrawn === before; frame++) {
        await new Promise(requestAnimationFrame);
      }
      return window.framesDrawn > before;
    }, frames);
  }

  async rests() {
    await until(async () => !(await this.drawsWithin(5)));
  }

  async picture() {
    return new Picture(await this.page.screenshot());
  }

  /** Leaves a screenshot for a person to look at. */
  async keepScreenshot(name) {
    mkdirSync("dist/screenshots", { recursive: true });
    await this.page.screenshot({ path: `dist/screenshots/${name}.png` });
  }

  /** The saved records of one kind, such as `level`. */
  async saved(kind) {
    return (await this.page.evaluate(readRecords)).flatMap((record) => record[kind] ?? []);
  }

  /** Waits for a win to be saved, and gives its moves. */
  async win() {
    const wins = async () => (await this.saved("level")).flatMap((level) => level.wins ?? []);
    return (await until(async () => (await wins())[0])).moves;
  }
}
