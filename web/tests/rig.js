/** A player at the page, who knows it only as a screen reader would. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { TARGET, host, launch } from "../browser.js";

export const BANMEN = process.env.BANMEN ?? join(TARGET, "debug/banmen");
export const DESKTOP = { viewport: { width: 1100, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

export function folder(test) {
  const path = mkdtempSync(join(tmpdir(), "banmen-"));
  test.after(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function native(test, words, input) {
  const env = { ...process.env, BANMEN_HOME: folder(test), LANGUAGE: "en" };
  return execFileSync(BANMEN, words, { input, env, encoding: "utf8" });
}

export async function eventually(read, wanted) {
  for (let tries = 0; tries < 600 && !wanted.test(await read()); tries++) await sleep(50);
  assert.match(await read(), wanted);
}

/** A new visitor. The test fails if the page throws, breaks its own policy, or asks any other origin. */
export async function visit(test, { device = DESKTOP, fragment = "", sheet, prepare, address } = {}) {
  const site = address ? { address, close() {} } : await host();
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  context.on("request", (it) => new URL(it.url()).origin !== new URL(site.address).origin && faults.push(it.url()));
  test.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(faults, []);
  });
  if (prepare) await context.addInitScript(prepare);
  const tab = await new Tab(await context.newPage(), site, device.hasTouch).open(fragment);
  if (sheet) await tab.paste(sheet.replaceAll("; ", "\n"));
  return tab;
}

class Tab {
  constructor(page, site, hasTouch) {
    Object.assign(this, { page, site, hasTouch });
  }

  async open(fragment = "") {
    await this.page.goto(this.site.address + fragment);
    await this.page.locator("#hints button, #items button").first().waitFor({ state: "attached" });
    return this;
  }

  async another(fragment) {
    return new Tab(await this.page.context().newPage(), this.site, this.hasTouch).open(fragment);
  }

  text() {
    return this.page.evaluate(() => Array.from(document.querySelectorAll("h1, li, p[role], button"), (it) => (it.hidden ? "" : it.textContent)).join("\n"));
  }

  shows(wanted) {
    return eventually(() => this.text(), wanted);
  }

  async keys(names) {
    for (const name of names.split(" ").filter(Boolean)) await this.page.keyboard.press(name);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async choose(label) {
    await this.page.locator("#items button", { hasText: label }).first().dispatchEvent("click");
  }

  async type(line) {
    await this.keys(":");
    await this.page.keyboard.insertText(line);
    await this.keys("Enter");
    if (await this.page.locator("#hints", { hasText: /close|閉じる/ }).count()) await this.keys("Escape");
  }

  /** Waits until a countdown has come and gone. */
  async begins() {
    const news = () => this.page.textContent("#news");
    await eventually(news, /\b[123]\b/);
    await eventually(news, /^\D*$/);
  }

  async copied(notation) {
    await this.type(`copy ${notation}`);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async download(line) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.type(line)]);
    return readFileSync(await file.path());
  }

  async pick(name, contents) {
    const chosen = this.page.waitForEvent("filechooser");
    // The browser hears of the listener a moment later, and keys could overtake it.
    await this.text();
    const [picker] = await Promise.all([chosen, this.type("open")]);
    await picker.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  /** The text of each stored record. */
  records() {
    return this.files("records/");
  }

  /** The text of each stored file whose name begins with `prefix`. */
  files(prefix) {
    const read = (prefix) => new Promise((resolve) => {
      indexedDB.open("banmen").onsuccess = ({ target }) => {
        const files = target.result.transaction("files").objectStore("files");
        files.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)).onsuccess = (event) => resolve(event.target.result);
      };
    });
    return this.page.evaluate(read, prefix);
  }
}
