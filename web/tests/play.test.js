import assert from "node:assert/strict";
import { test } from "node:test";

import { fragment } from "../browser.js";
import { DESKTOP, PHONE, SIDEWAYS, eventually, native, visit } from "./rig.js";

/** A hundred squares, five to each two rows. */
const SPRINT = fragment(`mode sprint; queue ${"O".repeat(100)}`);
const SHIFTS = [-4, -2, 0, 2, 4];

async function finishes(t, tab) {
  await tab.shows(/Finished/);
  await eventually(async () => String((await tab.records())[0]?.match(/^drop$/gm).length), /^100$/);
  const game = JSON.parse(native(t, ["show", "-", "--format", "json"], (await tab.records())[0]));
  assert.deepEqual([game.lines, game.pieces], [40, 100]);
  await tab.shows(new RegExp(String(game.time % 1000).padStart(3, "0")));
}

test("a sprint by keys replays natively to the same time", async (t) => {
  const tab = await visit(t, { fragment: SPRINT });
  await tab.begins();
  await tab.page.keyboard.press("ArrowLeft", { delay: 700 });
  await tab.keys("Space");
  for (let piece = 1; piece < 100; piece++) {
    const shift = SHIFTS[piece % 5];
    await tab.keys(`${(shift < 0 ? "ArrowLeft " : "ArrowRight ").repeat(Math.abs(shift))}Space`);
  }
  await finishes(t, tab);
});

for (const [name, device] of [["upright", PHONE], ["sideways", SIDEWAYS]]) {
  test(`a sprint by touch, ${name}`, async (t) => {
    const tab = await visit(t, { device, fragment: SPRINT });
    await tab.begins();
    const touch = await tab.page.context().newCDPSession(tab.page);
    const boxes = {};
    for (const id of ["left", "right", "drop"]) boxes[id] = await tab.page.locator(`#pad-${id}`).boundingBox();
    // A key that is down for long would repeat, so a finger lifts at once.
    const tap = ({ x, y }) => Promise.all([
      touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] }),
      touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    for (let piece = 0; piece < 100; piece++) {
      const shift = SHIFTS[piece % 5];
      for (let step = 0; step < Math.abs(shift); step++) await tap(shift < 0 ? boxes.left : boxes.right);
      await tap(boxes.drop);
    }
    await finishes(t, tab);
  });
}

for (const device of [DESKTOP, PHONE]) {
  test(`Go against the engine, to the count, by ${device.hasTouch ? "touch" : "mouse"}`, async (t) => {
    const tab = await visit(t, { device, sheet: "game go; board_size 5; go_level 5" });
    const point = () => (device.hasTouch ? tab.page.tap("#picture") : tab.page.click("#picture"));
    await point();
    if (device.hasTouch) {
      assert.deepEqual(await tab.records(), []);
      await point();
    }
    await eventually(async () => String(await tab.records()), /play black.*\n(play|pass) white/);
    while (!/^dead /m.test(String(await tab.records()))) {
      if (/Black to play/.test(await tab.text())) await tab.page.locator("#hints button", { hasText: "pass" }).dispatchEvent("click");
    }
    const count = JSON.parse(native(t, ["score", "-", "--format", "json"], (await tab.records())[0]));
    await tab.shows(new RegExp(count.chinese.result.replace(/^.\+/, "")));
  });
}

test("a hidden tab pauses, and the browser keeps its shortcuts", async (t) => {
  const tab = await visit(t, { fragment: fragment("game blocks") });
  const isTaken = (init) => tab.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true })), init);
  assert.equal(await isTaken({ key: "r", code: "KeyR", ctrlKey: true }), false);
  assert.equal(await isTaken({ key: " ", code: "Space" }), true);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.shows(/Paused/);
});

test("the bot, the solver and the analyst answer from workers", async (t) => {
  const tab = await visit(t, { fragment: fragment("mode practice; queue IO; fen XXX4XXX") });
  await tab.keys("s");
  await tab.shows(/A perfect clear is on/);
  await tab.type("begin watch");
  await tab.shows(/watch\nScore [1-9]\d\d/);
  await tab.pick("game.sgf", "(;SZ[9];B[ee];W[aa];B[gc])");
  await tab.shows(/review/);
  await tab.keys("%");
  await tab.shows(/\d%/);
});

test("the Japanese font is fetched only when it is needed", async (t) => {
  const tab = await visit(t, { prepare: () => delete Navigator.prototype.serviceWorker });
  await tab.shows(/Falling blocks/);
  assert.doesNotMatch(String(tab.site.served), /\.otf|engine_bg/);
  await tab.type("set language ja");
  await tab.shows(/囲碁/);
  await eventually(() => String(tab.site.served), /\.otf/);
});

test("a semicolon stands for Ctrl, and the hints say so", async (t) => {
  const tab = await visit(t, { sheet: "game go; board_size 9; com_white false" });
  await tab.shows(/;p: pass/);
  await tab.keys("; p");
  await tab.shows(/White to play/);
});
