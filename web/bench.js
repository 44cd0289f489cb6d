/**
 * The page's three figures. Build it and the native side first:
 *
 *     cargo xtask web && cargo build --release -p banmen-web-engine --example speed
 *     node web/bench.js [GO NETWORK]
 */

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { TARGET, fragment, host, launch } from "./browser.js";

const [site, browser, network] = [await host(), await launch(), process.argv[2]];
const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** @param {import("playwright-core").BrowserContextOptions} device */
async function open(device = {}, after = "") {
  const page = await (await browser.newContext({ ...device, serviceWorkers: "block" })).newPage();
  await page.goto(site.address + after);
  await page.locator("#hints button, #items button").first().waitFor({ state: "attached" });
  await page.waitForTimeout(500);
  return page;
}

async function size() {
  await (await open()).close();
  const bytes = site.served.reduce((sum, name) => sum + gzipSync(readFileSync(join(site.folder, name))).length, 0);
  console.log(`before the menu: ${(bytes / 1e6).toFixed(2)} MB gzipped, in ${site.served.length} files`);
}

/** @param {number} width @param {number} height @param {number} deviceScaleFactor */
async function latency(width, height, deviceScaleFactor) {
  const page = await open({ viewport: { width, height }, deviceScaleFactor }, fragment("mode practice"));
  const keys = await page.evaluate(async () => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const keys = [];
    for (let count = 0; count < 100; count++) {
      const [before, key] = [canvas.toDataURL(), count % 2 ? "ArrowLeft" : "ArrowRight"];
      await new Promise((resolve) => setTimeout(resolve, 40));
      let start = 0;
      requestAnimationFrame(() => (start = performance.now()));
      for (const name of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(name, { key, code: key }));
      await new Promise(requestAnimationFrame);
      keys.push({ ms: performance.now() - start, isDrawn: canvas.toDataURL() !== before });
    }
    return keys;
  });
  const [drawn, ms] = [keys.filter((it) => it.isDrawn).length, median(keys.map((it) => it.ms))];
  console.log(`${width}x${height} at ${deviceScaleFactor}x: ${drawn} of 100 keys drawn in the next frame, which takes ${ms.toFixed(1)} ms`);
  await page.close();
}

/** @param {string} name @param {object[]} questions @param {string} [file] A Go network. */
async function speed(name, questions, file) {
  const lines = questions.map((it) => JSON.stringify(it));
  const version = readdirSync(site.folder).find((it) => it.startsWith("v"));
  const sum = (/** @type {number[]} */ times) => times.reduce((a, b) => a + b);
  const page = await open();
  const [here, there] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let round = 0; round < 3; round++) {
    const printed = execFileSync("taskset", ["-c", "0", join(TARGET, "release/examples/speed"), ...(file ? [file] : [])], { input: lines.join("\n") });
    here.push(sum(String(printed).trim().split("\n").map(Number)));
    const work = { lines, module: `${site.address}${version}/banmen_web_engine.js`, network: file && readFileSync(file, "base64") };
    there.push(await page.evaluate(async ({ lines, module, network }) => {
      const { default: init, Engine } = await import(module);
      await init();
      const engine = new Engine(1);
      if (network) engine.use_network(Uint8Array.from(atob(network), (it) => it.charCodeAt(0)), "en");
      const start = performance.now();
      for (const line of lines) engine.ask(line, "en");
      return performance.now() - start;
    }, work));
  }
  const [native, wasm] = [Math.min(...here), Math.min(...there)];
  console.log(`${name}: ${wasm.toFixed(0)} ms against ${native.toFixed(0)} ms natively, ${(native / wasm).toFixed(2)}x its speed`);
  await page.close();
}

/** @param {number} size @param {number} level */
const go = (size, level) => ["C3", "D4", "E5"].map((point) => ({ GoMove: { game: `board_size ${size}\nplay ${point}`, engine: "builtin", level } }));

await size();
await latency(1280, 720, 1);
await latency(360, 640, 3);
await speed("block bot", Array.from({ length: 40 }, (_, seed) => ({ BlockMove: { game: `seed ${seed}`, engine: "builtin", level: 6 } })));
await speed("solver", Array.from({ length: 10 }, (_, seed) => ({ Solutions: `seed ${seed}\nfen XXXXX5/XXXXX5/XXXXX5/XXXXX5` })));
await speed("Go playouts", go(9, 9));
if (network) await speed("Go network", go(19, 10), network);
await browser.close();
site.close();
