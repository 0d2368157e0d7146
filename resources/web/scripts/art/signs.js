// The small pictures: symbols, ribbons, tokens and icons, alone and within a text.

import { h } from "../dom.js";
import { primer } from "../words.js";

const ICONS = {
  cross: "M6 6l12 12M18 6L6 18",
  swap: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  mirror: "M12 3v18M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z",
  pencil: "M5 19l1-4L16 5l3 3L9 18z",
  bulb: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4",
  wand: "M4 20L15 9M17 2v3M22 7h-3M21 3l-2 2M11.5 3.5l1 2M20.5 12.5l-2-1",
  easel: "M6 6h12v9H6zM12 3v3M4 15h16M8.5 15L6 21M15.5 15L18 21",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  question: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 3M12 19v.1",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
}

/**
 * Returns a picture that only adorns its words.
 * @param {string} kind Its class.
 * @param {string} name Its path below art/.
 * @param {Record<string, any>} props
 */
export function picture(kind, name, props = {}) {
  return h(`img.${kind}`, { src: `art/${name}.webp`, alt: "", draggable: "false", ...props });
}

/** @param {string} name A symbol or a subject. */
export function sign(name, props = {}) {
  return picture("sign", `signs/${name}`, props);
}

/** @param {string} name A ribbon, the seal or the award. */
export function piece(name) {
  return picture("piece", `pieces/${name}`);
}

export function token() {
  return picture("token", "table/token");
}

/** @param {string} element */
export function glyph(element) {
  return picture("glyph", `signs/bare-${element}`);
}

/**
 * Returns one of the game's own texts, with a picture for each symbol's mark.
 * @param {string} text
 */
export function marked(text) {
  return text.split(/([\ue000-\ue0ff])/).map((part) => {
    const symbol = Object.hasOwn(primer.marks, part) && primer.marks[part];
    if (!symbol) return part;
    return primer.elements.includes(symbol) ? glyph(symbol) : picture("glyph", `signs/${symbol}`);
  });
}
