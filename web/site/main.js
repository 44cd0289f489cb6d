/** Starts the program, lends it the browser, and shows what it paints. */

import init, { Page } from "./banmen_web.js";
import { field, part, picture } from "./elements.js";
import { Engines } from "./engines.js";
import { listen } from "./events.js";
import { focus, showOutline } from "./outline.js";
import { HOME, Room } from "./room.js";
import { Shelf } from "./shelf.js";
import { Speaker } from "./speaker.js";

/** A frame has at most this many pixels. A larger screen stretches it. */
const MOST_PIXELS = 3840 * 2160;

/** @type {Page} */
let page;
/** @type {WebAssembly.Memory} */
let memory;
let [timer, frame, isFontAsked] = [0, 0, false];
const context = picture.getContext("2d", { alpha: false });

/** @type {import("./events.js").Act} */
function act(change) {
  if (!part("failure").hidden || change(page) === "unchanged") return;
  const timeout = page.timeout();
  clearTimeout(timer);
  if (timeout !== undefined) timer = setTimeout(() => act((page) => page.tick()), timeout);
  showOutline(page.outline());
  frame ||= requestAnimationFrame(paint);
}

function paint() {
  frame = 0;
  const { width, height } = picture;
  if (width === 0 || height === 0 || !part("failure").hidden) return;
  const start = page.paint(width, height, width / picture.getBoundingClientRect().width);
  context?.putImageData(new ImageData(new Uint8ClampedArray(memory.buffer, start, 4 * width * height), width), 0, 0);
  const [x = 0, y = 0] = page.caret() ?? [];
  if (!field.hidden) field.style.translate = `${x}px ${Math.max(0, y - field.offsetHeight)}px`;
  if (page.wants_font() && !isFontAsked) void fetchFont();
}

async function fetchFont() {
  isFontAsked = true;
  const file = await fetch(new URL("Mplus1-Medium.otf", import.meta.url)).then((it) => it.arrayBuffer(), () => undefined);
  if (file) act((page) => page.use_font(new Uint8Array(file)));
  else setTimeout(() => (isFontAsked = false), 5000);
}

/** Gives the picture one pixel for each of the screen's, at any zoom. */
function followSize() {
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const [width, height] = [entry.contentRect.width * devicePixelRatio, entry.contentRect.height * devicePixelRatio];
    const exact = entry.devicePixelContentBoxSize?.find((size) => Math.abs(size.inlineSize - width) < 2);
    const shrink = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
    picture.width = Math.round((exact?.inlineSize ?? width) * shrink);
    picture.height = Math.round((exact?.blockSize ?? height) * shrink);
    paint();
  });
  const isExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(picture, { box: isExact ? "device-pixel-content-box" : "content-box" });
}

/** @param {string} id */
const warn = (id) => queueMicrotask(() => act((page) => page.warn(page.words(id))));

/** @param {unknown} reason */
function fail(reason) {
  part("reason").textContent = String(reason);
  part("failure").hidden = false;
}

const shelf = new Shelf(() => warn("not-stored"));
const speaker = new Speaker();
const room = new Room((id, event, text) => act((page) => page.dialled(id, event, text)));
const engines = new Engines({
  answer: (id, answer) => act((page) => page.answer(id, answer)),
  words: (id) => page.words(id),
  network: () => shelf.read("network").then((it) => (it instanceof ArrayBuffer ? it : undefined)),
});

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  if (/\.(bin|txt)( ?\(\d+\))?\.gz$|\.bin$/i.test(file.name)) {
    const network = await file.arrayBuffer();
    const fault = await engines.check(network);
    if (!fault) await shelf.put("network", network).then(() => engines.useNetwork(true));
    return act((page) => page.network_read(file.name, fault));
  }
  const bytes = page.admits(file.name, file.size) && new Uint8Array(await file.arrayBuffer());
  act((page) => bytes && page.open_file(file.name, bytes));
}

function openLink() {
  if (location.hash.length > 1) act((page) => page.open_link(location.hash));
}

/**
 * Once the player has a game of their own, a reload should come back to that, and not to a link.
 * @param {string} name A file that is being stored.
 */
function leaveLink(name) {
  if (location.hash && name.startsWith("records/")) history.replaceState(null, "", location.pathname + location.search);
}

/** @type {import("./banmen_web.js").Glue} */
const glue = {
  now: () => performance.now(),
  wake: () => queueMicrotask(() => act((page) => page.tick())),
  read: (name) => shelf.read(name).then((it) => (typeof it === "string" ? it : undefined)),
  names: (prefix) => shelf.names(prefix),
  swap: (name, old, next) => (leaveLink(name), shelf.swap(name, old, next)),
  ask: (lane, id, question, wantsNetwork) => queueMicrotask(() => engines.ask(lane, { id, question, wantsNetwork })),
  cancel: (id) => queueMicrotask(() => engines.cancel(id)),
  useNetwork: (isWanted) => queueMicrotask(() => engines.useNetwork(isWanted)),
  learnSound: (name, samples, rate) => speaker.learn(name, samples, rate),
  playSound: (name) => void setTimeout(() => speaker.play(name)),
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  copy(text) {
    if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(() => warn("not-copied"));
    // A page that is not served over HTTPS has only the older way.
    addEventListener("copy", (event) => (event.clipboardData?.setData("text/plain", text), event.preventDefault()), { once: true });
    if (!document.execCommand("copy")) warn("not-copied");
  },
  pickFile() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", () => openFile(picker.files?.[0]));
    picker.click();
  },
  makeRoom: () => room.make(),
  dial: (id, link) => room.dial(id, link),
  send: (text) => room.send(text),
  hangUp: () => room.hangUp(),
  fail,
};

async function start() {
  const [module, settings] = await Promise.all([init(), glue.read("settings.txt")]);
  memory = module.memory;
  page = new Page(glue, settings ?? "", navigator.language, HOME, Math.random() * 2 ** 32);
  listen(act);
  addEventListener("hashchange", openLink);
  addEventListener("dragover", (event) => event.preventDefault());
  for (const name of /** @type {const} */ (["drop", "paste"])) {
    document.addEventListener(name, (event) => {
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      event.preventDefault();
      if (data?.files.length) void openFile(data.files[0]);
      else act((page) => page.paste(data?.getData("text/plain") ?? ""));
    });
  }
  act((page) => page.tick());
  if (/\/[\w-]+$/.test(location.pathname)) act((page) => page.join(location.origin + location.pathname));
  openLink();
  followSize();
  focus();
  // Fetching everything for offline use waits until the menu is up.
  requestAnimationFrame(() => setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => undefined)));
}

start().catch(fail);
