/** Puts a view's words in the document: for a screen reader, and as buttons for fingers. */

import { field, part, screen } from "./elements.js";

/**
 * @typedef {object} Outline
 * @property {string} language
 * @property {string} title
 * @property {string[]} lines
 * @property {string[]} items
 * @property {number | null} selected
 * @property {string} news What has just changed, or is chosen.
 * @property {string} notice
 * @property {string[]} hints
 * @property {[action: string, label: string][]} pad
 * @property {boolean} isTouch
 * @property {boolean} isTyping
 */

let shown = "";

/** @param {string} json */
export function showOutline(json) {
  if (json === shown) return;
  shown = json;
  /** @type {Outline} */
  const outline = JSON.parse(json);
  document.documentElement.lang = outline.language;
  document.body.classList.toggle("touch", outline.isTouch);
  for (const id of /** @type {const} */ (["title", "news", "notice"])) write(part(id), outline[id]);
  fill("lines", "li", outline.lines, write);
  fill("hints", "button", outline.hints, write);
  fill("items", "button", outline.items, (button, text, index) => {
    write(button, text);
    button.ariaCurrent = String(index === outline.selected);
  });
  fill("pad", "button", outline.pad, (button, [action, label]) => {
    [button.id, button.ariaLabel] = [`pad-${action}`, label];
  });
  if (field.hidden === outline.isTyping) {
    field.hidden = !outline.isTyping;
    focus();
  }
}

export function focus() {
  (field.hidden ? screen : field).focus({ preventScroll: true });
}

/**
 * A screen reader says a live region again whenever it is set.
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Gives a list a child for each value. Children are kept, since a finger may be on one.
 * @template T
 * @param {string} id
 * @param {"li" | "button"} tag
 * @param {T[]} values
 * @param {(child: HTMLElement, value: T, index: number) => void} show
 */
function fill(id, tag, values, show) {
  const list = part(id);
  while (list.children.length > values.length) list.lastElementChild?.remove();
  values.forEach((value, index) => {
    const child = /** @type {HTMLElement} */ (list.children[index] ?? list.appendChild(document.createElement(tag)));
    if (tag === "button") child.tabIndex = -1;
    show(child, value, index);
  });
}
