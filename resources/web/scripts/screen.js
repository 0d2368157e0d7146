// The page's three layers: a screen, a sheet that can open over it, and notices over both.

import { icon } from "./art/signs.js";
import { h, patch } from "./dom.js";
import { say } from "./words.js";

/** @import {Content} from "./dom.js" */
/**
 * @typedef {object} Sheet
 * @property {string} heading
 * @property {Content} [editor] It is shown in place of a heading that can be changed.
 * @property {Content} body
 * @property {Content} [foot]
 * @property {string} [kind]
 */

const NOTICE_TIME = 4500;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @type {() => Content} */
let screen = () => null;
/** @type {(() => Sheet | null) | null} */
let sheet = null;

let noticeTimer = 0;
/** @type {Content} */
let notice = null;
let warning = "";

/** @param {() => Content} view */
export function show(view) {
  screen = view;
  redraw();
}

export function redraw() {
  const [focused, earlier] = [document.activeElement, main.firstChild];
  patch(main, screen());
  if (main.firstChild !== earlier) scrollTo(0, 0);
  drawSheet();
  if (focused && !focused.isConnected && !dialog.open) {
    /** @type {HTMLElement | null} */
    const home = main.querySelector("[data-home]");
    home?.focus({ preventScroll: true });
  }
}

/**
 * Opens a sheet, which follows every change. It closes by itself when its view gives null.
 * @param {() => Sheet | null} view
 */
export function openSheet(view) {
  sheet = view;
  patch(dialog.children[0], null);
  drawSheet();
  if (view() && !dialog.open) dialog.showModal();
  dialog.querySelector("h2")?.focus();
}

export function closeSheet() {
  sheet = null;
  dialog.close();
}

/** @param {string} [kind] With it, only a sheet of this kind counts. */
export function sheetIsOpen(kind) {
  return dialog.open && (!kind || dialog.classList.contains(kind));
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} label
 * @param {() => void} proceed
 */
export function confirmFirst(question, label, proceed) {
  const agree = () => {
    closeSheet();
    proceed();
  };
  openSheet(() => ({
    heading: label,
    body: h("p", {}, question),
    foot: h("button.button.primary", { onclick: agree }, label),
  }));
}

/**
 * Shows a passing notice. A lasting one stays until the next touch.
 * @param {Content} content
 * @param {object} attributes
 */
export function tell(content, lasting = false, attributes = {}) {
  clearTimeout(noticeTimer);
  if (content && !lasting) noticeTimer = setTimeout(() => tell(null), NOTICE_TIME);
  notice = content && h("div.notice", { key: performance.now(), ...attributes }, content);
  drawNotices();
}

/**
 * Shows a hint until the next touch. A tap on it only puts it away, since cards lie below.
 * @param {string} words
 */
export function advise(words) {
  tell(words, true, { is: { advice: true }, onclick: () => tell(null) });
}

/**
 * Shows what is wrong, until it is called with nothing.
 * @param {string} words
 */
export function warn(words) {
  warning = words;
  drawNotices();
}

function drawNotices() {
  for (const place of document.querySelectorAll(".notices")) {
    patch(place, [warning && h("div.notice.warning", {}, warning), notice]);
  }
}

function drawSheet() {
  const shown = sheet?.();
  if (!shown) return sheet ? closeSheet() : undefined;
  dialog.className = shown.kind ?? "";
  dialog.ariaLabel = shown.heading;
  patch(dialog.children[0], [
    h(
      "header",
      {},
      h("h2", { tabindex: -1, is: { unseen: shown.editor } }, shown.heading),
      shown.editor,
      h("button.round.close", { "aria-label": say("close"), onclick: closeSheet }, icon("cross")),
    ),
    h("div.body", { tabindex: 0 }, shown.body),
    shown.foot && h("footer", {}, shown.foot),
  ]);
}

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  sheet = null;
  patch(dialog.children[0], null);
});
dialog.addEventListener("click", ({ target }) => target === dialog && closeSheet());
addEventListener(
  "pointerdown",
  ({ target }) => notice && !(target instanceof Element && target.matches(".advice")) && tell(null),
  true,
);
// A key that is held down must not play a whole game.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
