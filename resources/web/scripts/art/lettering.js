// Measures titles, so that each can be as large as its room allows.

import { h } from "../dom.js";

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
const styles = getComputedStyle(document.documentElement);
const [serif, sans] = ["--serif", "--sans"].map((name) => styles.getPropertyValue(name));
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {number} pixels */
export function titleFont(pixels, bold = false) {
  return `italic ${bold ? "bold " : ""}${pixels}px ${serif}`;
}

/**
 * Returns how many times wider a text is than its font's size.
 * @param {string} text
 */
export function widthOf(text, font = titleFont(100)) {
  const key = `${font} ${text}`;
  if (!widths.has(key)) {
    ruler.font = font;
    widths.set(key, Math.max(1, ruler.measureText(text).width / 100));
  }
  return widths.get(key) ?? 1;
}

/** @param {string} text A text in the plain font, with symbol marks. */
export function widthOfMarked(text) {
  return widthOf(text.replace(/[\ue000-\ue0ff]/g, "W"), `100px ${sans}`);
}

/**
 * Returns a title in one line. The styles size it by its `--width`.
 * @param {string} text
 */
export function fitted(text, bold = false) {
  return h(
    "span.fitted",
    { dir: "auto", style: { "--width": widthOf(text, titleFont(100, bold)) } },
    text,
  );
}
