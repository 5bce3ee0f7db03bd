// How long Chromium's frames take while a hint searches the levels whose codes are the arguments.

import { test } from "node:test";

import { Game, until } from "./support/game.js";

const FRAMES = 500;

/** Runs in the page. */
function timeFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  addEventListener("keydown", () => (window.frameTimes = []), { capture: true, once: true });
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const started = performance.now();
      draw(now);
      window.frameTimes.push(performance.now() - started);
    });
}

/** The milliseconds of each frame that a hint takes. */
async function hintFrames(t, code) {
  const game = await Game.open(t, `#${code}`);
  await game.page.evaluate(timeFrames);
  await game.press("h");
  for (let count = 50; count <= FRAMES; count += 50) {
    await until(() => game.page.evaluate((least) => window.frameTimes.length >= least, count));
  }
  return (await game.page.evaluate(() => window.frameTimes)).slice(0, FRAMES);
}

test("frames while a hint searches", async (t) => {
  const times = [];
  for (const code of process.argv.slice(2)) {
    // Each run does the same work in the same frames, so the quicker of two leaves out interruptions.
    const runs = [];
    const run = async (each) => void runs.push(await hintFrames(each, code));
    await t.test("first run", run);
    await t.test("second run", run);
    times.push(...runs[0].map((time, frame) => Math.min(time, runs[1][frame])));
  }
  times.sort((one, other) => one - other);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1));
  console.log(`${times.length} frames in Chromium: median ${median} ms, slowest ${slowest} ms`);
});
