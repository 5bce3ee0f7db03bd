// Opens pages in the browsers that are installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

/** Reached only by a test that is failing. */
export const PATIENCE_MS = 60_000;

/** The shell is the quickest, since it builds no toolbar for each profile. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function find(name, programs) {
  const folders = process.env.PATH.split(delimiter);
  const paths = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const path = process.env[name.toUpperCase()] ?? paths.find(existsSync);
  assert(path, `install ${name}, or set ${name.toUpperCase()} to its path`);
  return path;
}

let sharedChromium;
after(async () => (await sharedChromium)?.close());

async function openInChromium(device, { onError, onConsole, firstScript }) {
  sharedChromium ??= chromium.launch({
    executablePath: find("Chromium", CHROMIUMS),
    args: [
      "--disable-gpu",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const context = await (await sharedChromium).newContext({ locale: "en-GB", ...device });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (failure) => onError(failure.error()));
  context.on("console", onConsole);
  await context.addInitScript(firstScript);
  return { page: await context.newPage(), close: () => context.close() };
}

/** By Puppeteer, since Playwright drives only a Firefox of its own making. */
async function openInFirefox(device, { onError, onConsole, firstScript }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: find("Firefox", ["firefox", "firefox-esr"]),
    // Without a display it has no WebGL.
    headless: false,
    defaultViewport: device.viewport,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", onError).on("console", onConsole);
  await page.evaluateOnNewDocument(firstScript);
  return { page, close: () => browser.close() };
}

/** Each gives a blank page in a new profile, and the way to close it. */
export const BROWSERS = { Chromium: openInChromium, Firefox: openInFirefox };
