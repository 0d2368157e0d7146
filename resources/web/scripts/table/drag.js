// Drags cards with a finger or a mouse. An element with `data-card` can be picked up, and one with
// `data-zone` takes it. While the finger moves, nothing is laid out or painted: the card and the
// zones' lights only shift and fade. The easel follows once the finger rests.

import { redraw } from "../screen.js";

/** @import {Play} from "./play.js" */
/**
 * @typedef {object} Drag
 * @property {string} card
 * @property {string} from
 * @property {string} [zone] Where it would be dropped.
 * @property {string} [rest] The zone in which the finger has last rested.
 * @property {boolean} deliberate It is a mouse, or a finger that has held the card before it moved.
 */

const SLACK = 8; // In pixels: how far a tap may slip.
const LONG_PRESS = 280;
const REST = 120;
const TREMBLE = 3; // In pixels: how far a finger that rests may move.

/**
 * Lets a player drag, until the function that it returns is called.
 * @param {Play} play
 */
export function watchDrags(play) {
  const watching = new AbortController();
  const options = { signal: watching.signal, capture: true, passive: false };
  /** @type {{event: PointerEvent, card: string, from: string, timer: number} | null} */
  let press = null;
  /** @type {[HTMLElement, DOMRect][]} */
  let zones = [];
  /** @type {HTMLElement | null} */
  let ghost = null;
  let resting = 0;
  let anchor = { x: 0, y: 0 };
  let travelled = false;

  /** @param {boolean} deliberate */
  function lift(deliberate) {
    if (!press || !play.stay.display?.game?.easel || !play.cardOf(press.card)) return;
    clearTimeout(press.timer);
    const places = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-zone]")]);
    // Inner zones come later in the document, and they go first.
    zones = places.reverse().map((place) => [place, place.getBoundingClientRect()]);
    play.held = { card: press.card, from: press.from, deliberate };
    redraw();
    carry(press.event);
  }

  /** @param {PointerEvent} event */
  function carry({ clientX: x, clientY: y }) {
    if (!ghost?.isConnected) ghost = document.querySelector(".held");
    ghost?.style.setProperty("transform", `translate(${x}px, ${y}px)`);
    const [under] = zones.find(([, box]) => within(box, x, y)) ?? [];
    if (!play.held || !travelled) return;
    const stays = play.held.zone === under?.dataset.zone;
    if (!stays) light(under);
    play.held.zone = under?.dataset.zone;
    if (stays && Math.hypot(x - anchor.x, y - anchor.y) < TREMBLE) return;
    anchor = { x, y };
    clearTimeout(resting);
    resting = setTimeout(() => requestAnimationFrame(rest), REST);
  }

  /** @param {HTMLElement | undefined} zone */
  function light(zone) {
    for (const aim of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".aim"))) {
      aim.style.opacity = aim.parentElement === zone ? "1" : "0";
    }
  }

  function rest() {
    if (!play.held || play.held.rest === play.held.zone) return;
    play.held.rest = play.held.zone;
    redraw();
  }

  function letGo() {
    clearTimeout(press?.timer);
    press = null;
    if (!play.held) return;
    play.held = null;
    redraw();
  }

  /** @param {PointerEvent} event */
  function down(event) {
    letGo(); // A second finger means a pinch.
    travelled = false;
    const source = /** @type {Element} */ (event.target).closest("main [data-card]");
    if (!(source instanceof HTMLElement) || !event.isPrimary || event.button) return;
    const { card = "", from = "" } = source.dataset;
    const timer = event.pointerType === "mouse" ? 0 : setTimeout(() => lift(true), LONG_PRESS);
    press = { event, card, from, timer };
    play.prepare(card);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.event.pointerId) return;
    const { clientX, clientY, timeStamp } = press.event;
    if (!travelled && Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLACK) {
      travelled = true;
      // The events' own times count, as a busy page may have run the timer before a swipe's move.
      const deliberate = event.pointerType === "mouse" || event.timeStamp - timeStamp >= LONG_PRESS;
      if (deliberate || !scrolls()) lift(deliberate);
      else letGo();
    }
    if (play.held) carry(event);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (event.pointerId !== press?.event.pointerId) return;
    if (play.held && travelled) play.drop(play.held);
    letGo();
  }

  // The styles have to know before a finger comes down.
  const fit = () => document.documentElement.classList.toggle("scrolls", scrolls());
  const sizes = new ResizeObserver(fit);
  sizes.observe(document.body);
  visualViewport?.addEventListener("resize", fit, options);
  addEventListener("pointerdown", down, options);
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", up, options);
  addEventListener("pointercancel", letGo, options);
  addEventListener("resize", letGo, options); // The zones are no longer where they were measured.
  addEventListener("touchend", swapAtOnce, options);
  addEventListener("blur", (event) => event.target === window && letGo(), options);
  // A card that is held scrolls nothing. Even an unseen fling would swallow the next tap.
  // While an earlier fling runs out, the browser refuses that and logs an error.
  addEventListener(
    "touchmove",
    (event) => play.held && event.cancelable && event.preventDefault(),
    options,
  );
  addEventListener("contextmenu", (event) => press && event.preventDefault(), options);
  addEventListener(
    "click",
    (event) => {
      if (travelled && event.detail) event.stopPropagation();
    },
    options,
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape") return;
      letGo();
      if (play.chosen) play.choose(null);
    },
    options,
  );
  return () => {
    watching.abort();
    sizes.disconnect();
  };
}

/** Returns whether a swipe has somewhere to scroll to, so that it is no drag. */
function scrolls() {
  const { scrollHeight, clientHeight } = document.documentElement;
  return scrollHeight > clientHeight + 1 || (visualViewport?.scale ?? 1) > 1.05;
}

/**
 * Presses a swap button as the finger lifts. A slow phone needs most of a frame to make a click.
 * @param {TouchEvent} event
 */
function swapAtOnce(event) {
  const button = /** @type {Element} */ (event.target).closest(".swap");
  // After a scroll or a pinch, the event cannot be cancelled.
  if (!(button instanceof HTMLElement) || !event.cancelable || event.touches.length) return;
  const { clientX, clientY } = event.changedTouches[0];
  if (!within(button.getBoundingClientRect(), clientX, clientY)) return;
  event.preventDefault();
  button.click();
}

/**
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 */
function within({ left, right, top, bottom }, x, y) {
  return x >= left && x <= right && y >= top && y <= bottom;
}
