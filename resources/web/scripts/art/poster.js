// Draws a painting as a picture to keep, laid out like the one that the game's window saves.

import { titleFont, widthOf } from "./lettering.js";
import { FRAME, HEIGHT, layersOf, loaded, PICTURE_HEIGHT, WIDTH } from "./painting.js";

/** @import {Layer} from "./painting.js" */

const MARGIN = 130;
const CAPTION = 120;

/**
 * Returns the picture as a PNG file.
 * @param {ShownPainting} painting
 * @param {boolean} whole Whether it has its banner and swatches.
 * @returns {Promise<Blob>}
 */
export async function poster(painting, whole) {
  const [scale, height] = whole ? [2, HEIGHT] : [2.4, PICTURE_HEIGHT];
  const sheet = document.createElement("canvas");
  sheet.width = Math.round(WIDTH * scale + 2 * MARGIN);
  sheet.height = Math.round(height * scale + 2 * MARGIN + CAPTION);
  const pen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));
  const colours = getComputedStyle(document.documentElement);
  pen.imageSmoothingQuality = "high";

  pen.fillStyle = colours.getPropertyValue("--cloth");
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.globalAlpha = 0.42;
  await draw(pen, [{ name: "table/cloth", box: [0, 0, sheet.width, sheet.height] }]);
  pen.globalAlpha = 1;
  pen.fillStyle = colours.getPropertyValue("--cream");
  const [foot, room] = [MARGIN + height * scale, sheet.width - 120];
  write(pen, painting.stack.title, [sheet.width / 2, foot + 142], 62, room);
  write(pen, painting.by, [sheet.width / 2, foot + 200], 36, room);

  pen.setTransform(scale, 0, 0, scale, MARGIN, MARGIN);
  pen.save();
  Object.assign(pen, { shadowColor: "#120c2299", shadowBlur: 36, shadowOffsetY: 14 });
  const frame = whole ? "pieces/frame" : "pieces/short-frame";
  await draw(pen, [{ name: frame, box: [-FRAME, -FRAME, WIDTH + 2 * FRAME, height + 2 * FRAME] }]);
  pen.restore();
  pen.save();
  pen.rect(0, 0, WIDTH, height);
  pen.clip();
  await draw(pen, layersOf(painting, whole));
  pen.fillStyle = colours.getPropertyValue("--ink");
  if (whole) write(pen, painting.stack.title, [WIDTH / 2, 547], 40, 358);
  pen.restore();
  if (painting.awarded) await draw(pen, [{ name: "pieces/award", box: [361, -22, 90, 90] }]);
  return new Promise((resolve, reject) =>
    sheet.toBlob((file) => (file ? resolve(file) : reject())),
  );
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Layer[]} layers
 */
async function draw(pen, layers) {
  const images = await Promise.all(layers.map(({ name }) => loaded(name)));
  layers.forEach(({ box: [x, y, width, height] }, index) => {
    pen.save();
    pen.translate(x, y);
    pen.scale(Math.sign(width), 1);
    pen.drawImage(images[index], 0, 0, Math.abs(width), height);
    pen.restore();
  });
}

/**
 * Writes a centred line, smaller than `size` if it has to be.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {[number, number]} baseline
 * @param {number} size
 * @param {number} room
 */
function write(pen, text, baseline, size, room) {
  pen.font = titleFont(Math.min(size, room / widthOf(text)));
  pen.textAlign = "center";
  pen.fillText(text, ...baseline);
}
