// Runs the real ranking server on loopback, with the built site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { solvePegs } from "./pegs.js";

const [PROGRAM, ...PREFIX] = process.env.NAZOBAKO_SERVER
  ? [process.env.NAZOBAKO_SERVER]
  : ["cargo", "run", "--quiet", "--package", "nazobako-server", "--"];

/** @param {import("node:test").TestContext} t */
export async function startServer(t) {
  const folder = mkdtempSync(join(tmpdir(), "nazobako-"));
  const flags = ["--listen", "127.0.0.1:0", "--db", join(folder, "test.db"), "--web", "dist/web"];
  const child = spawn(PROGRAM, [...PREFIX, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const stop = () => (child.kill(), ended);
  t.after(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  const failed = ended.then(() => [""]);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  return { url: new URL(line.split(" ").at(-1)).origin, stop };
}

/** Enters the fastest clear that the server allows, so that the player comes second. */
export async function enterRival(url) {
  const post = async (path, body) => {
    const request = { method: "POST", body: JSON.stringify(body) };
    return (await fetch(`${url}/api/v1/runs${path}`, request)).json();
  };
  const { token, levels } = await post("", { mode: "pegs" });
  const events = solvePegs(levels[0]).map((move, index) => ({ ms: 50 * (index + 1), move }));
  await sleep(700);
  await post(`/${token}`, { name: "Rival", end_ms: 700, events });
}
