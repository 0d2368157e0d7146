// Art cards, and rows of swatches.

import { h, once } from "../dom.js";
import { fitted } from "./lettering.js";
import { picture, sign } from "./signs.js";

/** What is printed on a card. In a narrow one, the filled swatches take the empty ones' room. */
export const film = once((/** @type {ShownCard} */ card) =>
  h(
    "span.film",
    {},
    motif(card),
    h(
      "span.subjects",
      {},
      card.subjects.map((subject) => sign(subject)),
    ),
    h("span.half-title", { is: { noun: !card.adjective } }, fitted(card.title)),
    swatches(card.face),
  ),
);

/** @param {ShownCard} card */
export function motif(card) {
  const style = { "object-position": card.leans };
  return picture("motif", `small/motifs/${card.look}`, { style });
}

/**
 * @param {string[][]} face
 * @param {number[]} hidden The positions that a card above hides.
 */
export function swatches(face, hidden = []) {
  return h(
    "span.swatches",
    {},
    face.map((symbols, position) =>
      h(
        `span.swatch.at-${position}`,
        { is: { filled: symbols.length, hidden: hidden.includes(position) } },
        symbols.map((symbol) => sign(symbol)),
      ),
    ),
  );
}

/**
 * Returns a card that is only there to be looked at.
 * @param {ShownCard} card
 */
export function stillCard(card) {
  return h("span.card", { key: card.id, role: "img", "aria-label": card.spoken }, film(card));
}
