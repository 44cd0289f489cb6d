/** From the browser's events to the program's calls. */

import { field, part, picture } from "./elements.js";
import { focus } from "./outline.js";

/** @typedef {(change: (page: import("./banmen_web.js").Page) => unknown) => void} Act */

/** The pixels that a touchpad scrolls for one notch of a wheel. */
const NOTCH = 60;
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];
/** The field always holds this, so that a phone's Backspace has something to take. */
const PADDING = " ";

/** @param {Act} act */
export function listen(act) {
  let isTouch = false;
  const useTouch = (/** @type {boolean} */ now) => now !== isTouch && act((page) => page.use_touch((isTouch = now)));
  useTouch(matchMedia("(pointer: coarse)").matches);
  // The layout changes, so that waits until the finger has done what it came for.
  addEventListener("pointerup", (event) => useTouch(event.pointerType !== "mouse"));
  addEventListener("blur", () => act((page) => page.interrupt()));
  document.addEventListener("visibilitychange", () => document.hidden && act((page) => page.interrupt()));
  listenToKeys(act);
  listenToField(act);
  listenToPicture(act);
  listenToButtons(act);
}

/** @param {Act} act */
function listenToKeys(act) {
  addEventListener("keydown", (event) => {
    const isText = event.isComposing || event.keyCode === 229 || [...event.key].length === 1;
    const isClick = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    if ((event.target === field && isText) || isClick) return;
    const modifiers = MODIFIERS.filter((name) => event.getModifierState(name)).join(" ");
    act((page) => page.key_down(event.code, event.key, event.repeat, modifiers) && event.preventDefault());
  });
  addEventListener("keyup", (event) => act((page) => page.key_up(event.code)));
}

/** @param {Act} act */
function listenToField(act) {
  const take = () => {
    const text = field.value;
    field.value = PADDING;
    act((page) => {
      if (text !== "") return page.text(text.slice(PADDING.length), false);
      page.key_down("Backspace", "Backspace", false, "");
      page.key_up("Backspace");
    });
  };
  field.value = PADDING;
  field.addEventListener("focus", () => field.setSelectionRange(PADDING.length, PADDING.length));
  field.addEventListener("compositionupdate", ({ data }) => act((page) => page.text(data, true)));
  field.addEventListener("compositionend", take);
  field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || take());
}

/** @param {Act} act */
function listenToPicture(act) {
  let scrolled = 0;
  picture.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) act((page) => page.pointer_down(event.offsetX, event.offsetY, event.button === 0));
  });
  picture.addEventListener("pointermove", (event) => {
    if (event.isPrimary) act((page) => page.pointer_move(event.offsetX, event.offsetY) || "unchanged");
  });
  addEventListener("pointerup", (event) => event.isPrimary && act((page) => page.pointer_up()));
  // A phone shows its keyboard only for a field that a click has focused.
  addEventListener("click", (event) => event.detail > 0 && focus());
  addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("contextmenu", (event) => event.preventDefault());
  picture.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? Math.max(-1, Math.min(1, event.deltaY / NOTCH)) : Math.sign(event.deltaY);
    if (Math.abs(scrolled) >= 1) act((page) => page.wheel(Math.trunc(scrolled)));
    scrolled %= 1;
  }, { passive: true });
}

/** @param {Act} act */
function listenToButtons(act) {
  for (const list of [part("items"), part("hints")]) {
    list.addEventListener("click", ({ target }) => {
      const index = [...list.children].findIndex((child) => child === target);
      if (index >= 0) act((page) => page.choose(index, list.id === "hints"));
    });
  }
  /** @type {Map<number, Element>} The button under each finger. */
  const held = new Map();
  const set = (/** @type {Element | undefined} */ button, /** @type {boolean} */ isDown) => {
    button?.classList.toggle("down", isDown);
    if (button) act((page) => page.pad(button.id.slice("pad-".length), isDown));
  };
  part("pad").addEventListener("pointerdown", ({ target, pointerId }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    held.set(pointerId, target);
    set(target, true);
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(name, ({ pointerId }) => {
      set(held.get(pointerId), false);
      held.delete(pointerId);
    });
  }
}
