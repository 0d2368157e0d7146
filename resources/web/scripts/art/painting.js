// A painting, put together from the same pictures and poses as in the game's window.
// Lengths are in card units, in which a card is 420 by 720.

import { h } from "../dom.js";
import { redraw } from "../screen.js";
import { fitted } from "./lettering.js";
import { picture, piece } from "./signs.js";

/** @typedef {{name: string, box: [number, number, number, number], key?: string}} Layer */
/** @typedef {{stack: ShownStack, background: string, sealed?: boolean, awarded?: boolean}} Canvas */

export const WIDTH = 420;
export const HEIGHT = 720;
export const PICTURE_HEIGHT = 494; // Without the title and the swatches.
export const FRAME = 22;
const SYMBOL = 67;

/**
 * Whether each large picture that was asked for has arrived.
 * @type {Map<string, boolean>}
 */
const arrived = new Map();

/**
 * Returns the pictures that make up a painting, from the back.
 * @param {Canvas} canvas
 * @param {boolean} whole Whether it has its banner and swatches.
 */
export function layersOf({ stack, background, sealed }, whole) {
  /** @type {Layer[]} */
  const layers = [{ name: `backgrounds/${background}`, box: [0, 0, WIDTH, HEIGHT] }];
  for (const { look, box } of stack.motifs) layers.push({ name: `motifs/${look}`, box, key: look });
  if (sealed) layers.push({ name: "pieces/seal", box: [334, 408, 76, 76] });
  if (!whole || !stack.motifs.length) return layers;
  layers.push({ name: "pieces/banner", box: [8, 504, 404, 60], key: "banner" });
  stack.face.forEach((symbols, position) => {
    const left = 7.5 + 81 * position;
    const name = `table/swatch-${position}`;
    if (symbols.length) layers.push({ name, box: [left, 562, 81, 158], key: name });
    symbols.forEach((symbol, row) => {
      const top = 638 + (row - (symbols.length - 1) / 2) * (SYMBOL + 2) - SYMBOL / 2;
      const key = `${position} ${row}`;
      layers.push({ name: `signs/${symbol}`, box: [left + 7, top, SYMBOL, SYMBOL], key });
    });
  });
  return layers;
}

/**
 * Returns a painting in its frame. A `sharp` one changes to the large pictures as they arrive.
 * @param {Canvas} canvas
 */
export function framed(canvas, { whole = true, sharp = false } = {}) {
  const height = whole ? HEIGHT : PICTURE_HEIGHT;
  const layers = layersOf(canvas, whole).map(({ name, box: [x, y, width, tall], key }) =>
    picture("part", inSize(name, sharp), {
      key,
      is: { posed: name.startsWith("motifs/"), turned: width < 0 },
      style: {
        left: `${(100 * Math.min(x, x + width)) / WIDTH}%`,
        top: `${(100 * y) / height}%`,
        width: `${(100 * Math.abs(width)) / WIDTH}%`,
        height: `${(100 * tall) / height}%`,
      },
    }),
  );
  const title = whole && canvas.stack.title && h("span.title", {}, fitted(canvas.stack.title));
  return h(
    "span.painting",
    { is: { short: !whole }, "aria-hidden": true },
    h("span.canvas", {}, layers, title),
    canvas.awarded && piece("award"),
  );
}

/** Returns how many large pictures have arrived. With each, a painting may become sharper. */
export function sharpPictures() {
  return [...arrived.values()].filter(Boolean).length;
}

/**
 * @param {string} name
 * @param {boolean} sharp
 */
function inSize(name, sharp) {
  if (!/^(motifs|backgrounds)\//.test(name)) return name;
  if (sharp && !arrived.has(name)) {
    arrived.set(name, false);
    loaded(name).then(
      () => arrived.set(name, true) && redraw(),
      () => setTimeout(() => arrived.delete(name), 5000),
    );
  }
  return sharp && arrived.get(name) ? name : `small/${name}`;
}

/**
 * Returns a picture in full size, once it can be drawn.
 * @param {string} name
 * @returns {Promise<HTMLImageElement>}
 */
export function loaded(name) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, {
      onload: () => resolve(image),
      onerror: reject,
      src: `art/${name}.webp`,
    });
  });
}
