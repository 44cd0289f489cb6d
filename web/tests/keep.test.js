import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fragment } from "../browser.js";
import { eventually, folder, native, visit } from "./rig.js";

const GO = "game go; board_size 9; com_white false";
const stored = (tab, wanted) => eventually(async () => (await tab.records()).join(""), wanted);
const isKeptOffline = (tab) => tab.page.evaluate(() => navigator.serviceWorker.ready.then((it) => it.active.state));

test("a reload in mid-game loses nothing", async (t) => {
  const tab = await visit(t, { sheet: GO });
  await tab.keys("e 5 Enter c 3 Enter");
  await stored(tab, /play white C3/);
  await tab.page.reload();
  await tab.choose("Continue");
  await tab.shows(/Black to play/);
  await tab.keys("g 7 Enter");
  await stored(tab, /^format 1[^]*play black E5\nplay white C3\nplay black G7\n$/);
  assert.equal((await tab.records()).length, 1);
});

test("a shared link opens for another visitor, and natively", async (t) => {
  const tab = await visit(t, { sheet: GO });
  await tab.keys("e 5 Enter");
  const link = await tab.copied("link");
  assert.ok(link.startsWith(`${tab.site.address}#sheet=`));
  const friend = await visit(t, { fragment: new URL(link).hash });
  await friend.page.reload();
  await friend.shows(/review/);
  assert.match(await friend.copied("sheet"), /play black E5/);
  assert.match(native(t, ["show", link, "--format", "sgf"]), /;B\[ee\]/);
  assert.doesNotMatch(String(friend.site.served), /sheet=/);
});

test("a fumen opens, and a link that is damaged, too large or names an engine starts nothing", async (t) => {
  const tab = await visit(t, { fragment: "#v115@9gE8DeG8CeH8BeG8CeA8JeAgH" });
  assert.match(await tab.copied("sheet"), /\|XXXXX\.\.\.\.X\|/);
  await (await tab.another(fragment(GO).slice(0, -6))).shows(/damaged/);
  await (await tab.another(fragment("#".repeat(5 << 20)))).shows(/at most 512/);
  await (await tab.another(fragment("game go; com_black true; engine_black x; engine x=curl"))).shows(/review/);
});

test("a native record replays to the same result", async (t) => {
  const record = native(t, ["console"], `game blocks\nseed 7\n${"genmove\nwait 400\n".repeat(30)}`);
  const json = (sheet) => native(t, ["show", "-", "--format", "json"], sheet);
  const tab = await visit(t);
  await tab.pick("record.txt", record);
  await tab.shows(new RegExp(`Lines ${JSON.parse(json(record)).lines}\\b`));
  await tab.keys("Escape");
  const [here, there] = [await tab.download("save again.txt"), record].map((it) => JSON.parse(json(it)));
  assert.ok(here.lines > 5);
  assert.deepEqual([here.score, here.rows], [there.score, there.rows]);
});

test("an export imports in another browser", async (t) => {
  const tab = await visit(t, { sheet: GO });
  await tab.keys("e 5 Enter");
  await stored(tab, /E5/);
  const other = await visit(t);
  await other.pick("banmen.zip", await tab.download("export"));
  await stored(other, /E5/);
  assert.deepEqual(await other.records(), await tab.records());
});

test("two tabs that go on with one game keep both", async (t) => {
  const tab = await visit(t, { sheet: GO });
  await tab.keys("e 5 Enter");
  await stored(tab, /E5/);
  const second = await tab.another();
  await second.choose("Continue");
  await second.shows(/White to play/);
  await second.keys("c 3 Enter");
  await stored(tab, /C3/);
  await tab.keys("g 7 Enter");
  await stored(tab, /E5\nplay white C3\n[^]*E5\nplay white G7\n/);
});

for (const [name, prepare] of Object.entries({
  "a full store": () => (IDBObjectStore.prototype.put = function () { this.transaction.abort(); }),
  "no store": () => (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }),
})) {
  test(`with ${name} play goes on, and the player is told`, async (t) => {
    const tab = await visit(t, { sheet: GO, prepare });
    await tab.keys("e 5 Enter");
    await tab.shows(/export/i);
    await tab.keys("c 3 Enter");
    await tab.type("leave");
    await tab.choose("Continue");
    await tab.shows(/Black to play/);
    assert.match(await tab.copied("sheet"), /E5\nplay white C3/);
  });
}

test("after one visit it works offline, engines too", async (t) => {
  const tab = await visit(t);
  await eventually(() => isKeptOffline(tab), /activated/);
  tab.site.close();
  const again = await tab.another();
  await again.paste("game go\nboard_size 5\ngo_level 1");
  await again.keys("c 3 Enter");
  await stored(again, /white/);
});

test("a new version takes over at the next load, and loses no game", async (t) => {
  const tab = await visit(t, { sheet: "game go; board_size 5; go_level 1" });
  await eventually(() => isKeptOffline(tab), /activated/);
  const newer = folder(t);
  cpSync(tab.site.folder, newer, { recursive: true });
  const old = readdirSync(newer).find((name) => name.startsWith("v"));
  renameSync(join(newer, old), join(newer, "vnew"));
  for (const file of ["index.html", "offline.js", "manifest.json"].map((it) => join(newer, it))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "vnew"));
  }
  tab.site.folder = newer;
  await tab.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await Promise.all([changed, (await navigator.serviceWorker.ready).update()]);
  });
  // The host no longer has the engine that this tab is about to load.
  await tab.keys("c 3 Enter");
  await stored(tab, /white/);
  await tab.page.reload();
  assert.match(await tab.page.getAttribute("script", "src"), /^vnew/);
  await tab.choose("Continue");
  await tab.shows(/Black to play/);
  assert.match(await tab.copied("sheet"), /play black C3/);
});

const KATAGO = process.env.KATAGO_HOME;

test("a Go network is kept for next time, and plays as it does natively", { skip: !KATAGO && "needs KATAGO_HOME" }, async (t) => {
  const name = "g170-b6c96-s175395328-d26788732.bin.gz";
  const file = join(KATAGO, readdirSync(KATAGO, { recursive: true }).find((it) => it.endsWith(name)));
  const tab = await visit(t);
  await tab.pick(name, readFileSync(file));
  await tab.shows(/now uses this network/);
  await eventually(async () => String(await tab.files("settings.txt")), /network/);
  await tab.page.reload();
  await tab.shows(/Falling blocks/);
  // Playouts alone do not find a corner on the full board.
  await tab.paste("game go\ngo_level 10\nplay Q16\nplay D4\nplay Q4");
  await stored(tab, /play white [CD]1[67]\n/);
  assert.match(native(t, ["gtp", "--network", file], "play b Q16\nplay w D4\nplay b Q4\ngenmove w\n"), /= [CD]1[67]\n/);
});
