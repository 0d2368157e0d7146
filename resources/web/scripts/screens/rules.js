// The rules in a minute.

import { stillCard } from "../art/card.js";
import { framed } from "../art/painting.js";
import { legend } from "../art/scoring.js";
import { piece, token } from "../art/signs.js";
import { h } from "../dom.js";
import { remember } from "../memory.js";
import { closeSheet } from "../screen.js";
import { primer, say } from "../words.js";

/** @param {ShownGame | null} game Its variants are explained too. */
export function rules(game) {
  const cards = primer.example.map(stillCard);
  const skipping = primer.example.map((card, position) =>
    h("span.skipped", { is: { taken: position === 2 } }, stillCard(card), position < 2 && token()),
  );
  const painting = framed({ stack: primer.example_stack, background: "reef" });
  const ribbons = [0, 1, 2, 3, 4].map((field) => piece(`ribbon-${field}`));
  return h(
    "div.rules-text",
    {},
    h("p.lead", {}, say("ruleTurn"), " ", say("ruleEnd")),
    h("div.figure", { "aria-hidden": true }, skipping),
    h("p", {}, say("ruleTake")),
    h("div.figure", { "aria-hidden": true }, cards, h("b", {}, "="), painting),
    h("p", {}, say("rulePaint")),
    h("div.figure.ribbons", {}, ribbons),
    h("p", {}, say("ruleScore")),
    legend(),
    h("p", {}, say("ruleHandling")),
    game?.variants.map(([name, rule]) => h("p", {}, h("b", {}, name, ": "), rule)),
  );
}

/** @param {ShownGame} game */
export function rulesSheet(game) {
  remember({ knowsRules: true });
  return () => ({
    heading: say("rules"),
    body: rules(game),
    foot: h("button.button.primary.begin", { onclick: closeSheet }, say("letsPlay")),
  });
}
