// Scoring cards, commissions' letters, and the rows that say what a painting earns.

import { h, once } from "../dom.js";
import { gain, nameOf, primer, say } from "../words.js";
import { swatches } from "./card.js";
import { fitted, widthOfMarked } from "./lettering.js";
import { glyph, marked, picture, piece, sign } from "./signs.js";

/**
 * Returns a scoring card's front, which marks the ribbons `held` and those that would be `reached`.
 * @param {ShownScoringCard} card
 * @param {number} field
 */
export function scoringFront(card, field, held = 0, reached = 0) {
  return [
    h("span.band", {}, piece(`ribbon-${field}`), fitted(card.name, true)),
    pictogram(card),
    line(card),
    pointTable(card, held, reached),
  ];
}

/**
 * @param {ShownScoringCard} card
 * @param {number} field
 * @param {number} held
 */
export function scoringBack(card, field, held) {
  const examples = card.examples.map((example) =>
    h(
      "div.example",
      { is: { hit: example.hit } },
      h("b", {}, example.heading),
      swatches(example.face),
      h("span", {}, marked(example.reason)),
    ),
  );
  return h(
    `div.scoring-back.field-${field}`,
    {},
    h("p", {}, marked(card.explanation)),
    h("div.examples", {}, examples),
    h("div", { role: "img", "aria-label": card.spoken }, pointTable(card, held, 0)),
    h("p.aside", {}, say("countsOnce")),
    legend(),
  );
}

export function legend() {
  const entries = primer.elements.map((own) => h("span", {}, glyph(own), " ", nameOf(own)));
  return h("p.legend", {}, entries);
}

/**
 * Returns the subjects that a patron wants, with a mark on those that are `shown`.
 * @param {ShownCommission} commission
 * @param {string[]} shown
 */
export function wants(commission, shown) {
  const subjects = commission.wants.map((own) =>
    h("span", { is: { shown: shown.includes(own) } }, sign(own)),
  );
  return h("span.wants", {}, subjects);
}

/**
 * @param {ShownCommission} commission
 * @param {string[]} shown
 */
export function letter(commission, shown = []) {
  return h(
    "span.letter",
    { key: commission.patron, role: "img", "aria-label": commission.spoken },
    picture("stamp", `small/motifs/${commission.portrait}`, { loading: "lazy" }),
    h("b.patron", {}, commission.patron),
    h("i.saying", {}, commission.line),
    wants(commission, shown),
    h("span.fee", {}, commission.points),
  );
}

export const awardRow = once((/** @type {ShownAward} */ award) =>
  h(
    `span.award.for-${award.sign}`,
    { is: { earned: award.points !== null, explained: award.reason } },
    piece(award.sign),
    h("b.source", {}, award.name, " "),
    h(
      "span.reason",
      { style: { "--width": widthOfMarked(award.reason) } },
      marked(award.reason),
      " ",
    ),
    award.ribbons > 0 && h("span.count", {}, `${award.ribbons}× `),
    h("span.points", {}, award.points === null ? "–" : gain(award.points), " "),
  ),
);

const line = once((/** @type {ShownScoringCard} */ card) => h("span.line", {}, marked(card.line)));

/** A condition as a row of marks. kunstwerk_qt/ui/art/pictogram.py describes the notation. */
const pictogram = once((/** @type {ShownScoringCard} */ card) => {
  const words = card.pictogram.split(" ");
  const marks = words.map((word) => {
    const [, boxed, content, position] = word.match(/^(\[)(\D?)(\d?)\]$/) ?? ["", "", word, ""];
    const element = content && primer.elements["hsxt".indexOf(content)];
    const any = /[AB]/.test(content) && h(`b.any.any-${content}`, {}, content);
    const mark = element ? glyph(element) : any || content;
    const kind = position ? `.boxed.at-${position}` : boxed ? ".boxed" : "";
    return h(`span${kind}`, { is: { blank: !content } }, mark);
  });
  return h("span.pictogram", { style: { "--marks": words.length } }, marks);
});

/**
 * @param {ShownScoringCard} card
 * @param {number} held
 * @param {number} reached
 */
function pointTable(card, held, reached) {
  const cells = card.points.map((points, index) => {
    const is = { holds: index + 1 === held, reaches: index + 1 === reached && reached > held };
    return h("span", { is }, h("small", {}, `${index + 1}×`), h("b", {}, points));
  });
  return h("span.point-table", {}, cells);
}
