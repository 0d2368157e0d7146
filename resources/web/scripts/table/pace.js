// Spreads a change of the easel over a few frames, so that a slow phone shows its total at once.

import { redraw } from "../screen.js";

/** @import {Sketch} from "../dom.js" */

/** @type {Map<string, {causes: unknown[], sketch: Sketch}>} */
const described = new Map();
let allowance = Number.POSITIVE_INFINITY;
let frame = 0;

/**
 * Describes a part of the table anew only if one of its causes has changed, and not before its
 * turn. Drawing skips a description that it has seen.
 * @param {string} name
 * @param {unknown[]} causes
 * @param {() => Sketch} describe
 */
export function part(name, causes, describe) {
  const last = described.get(name);
  if (last && causes.every((cause, index) => cause === last.causes[index])) return last.sketch;
  if (last && allowance-- <= 0) return last.sketch;
  const sketch = describe();
  described.set(name, { causes, sketch });
  return sketch;
}

/** Redraws all that is no `part`, and so many parts. The others follow frame by frame. */
export function redrawInSteps(parts = 0) {
  allowance = parts;
  redraw();
  const behind = allowance < 0;
  allowance = Number.POSITIVE_INFINITY;
  cancelAnimationFrame(frame);
  // The first of these frames is the one that shows what has just been drawn.
  if (behind) frame = requestAnimationFrame(parts ? catchUp : wait);
}

function wait() {
  frame = requestAnimationFrame(catchUp);
}

function catchUp() {
  redrawInSteps(2);
}
