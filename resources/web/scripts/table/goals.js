// The row of scoring cards and commissions. A tap on one explains it.

import { letter, scoringBack, scoringFront } from "../art/scoring.js";
import { h } from "../dom.js";
import { openSheet } from "../screen.js";
import { nameOf, say } from "../words.js";
import { part } from "./pace.js";

/**
 * @param {ShownGame} game
 * @param {ShownPlayer} [player] Whose ribbons the cards mark.
 * @param {StackPreview & ShownOutcome} [preview]
 */
export function goals({ scoring, commissions }, player, preview) {
  const cards = scoring.map((card, field) => {
    const held = player?.ribbons[field][1] ?? 0;
    const reached = held + (preview?.awards[field].ribbons ?? 0);
    const back = () => ({
      heading: card.name,
      kind: `field-${field}`,
      body: scoringBack(card, field, held),
    });
    return part(`scoring ${field}`, [card, held, reached], () =>
      h(
        `button.scoring.field-${field}`,
        {
          "aria-label": card.spoken,
          is: { earns: reached > held },
          onclick: () => openSheet(back),
        },
        scoringFront(card, field, held, reached),
      ),
    );
  });
  const shown = preview?.subjects ?? [];
  const letters =
    commissions &&
    part("letters", [commissions, shown.join()], () => letterBox(commissions, shown));
  return h("section.goals", { "aria-label": say("scoringCards") }, cards, letters);
}

/**
 * @param {ShownCommission[]} commissions
 * @param {string[]} shown
 */
function letterBox(commissions, shown) {
  const letters = () => commissions.map((own) => letter(own, shown));
  const explain = () => ({
    heading: say("commissions"),
    body: [
      commissions.map((own) => [
        letter(own, shown),
        h("p.aside", {}, own.wants.map(nameOf).join(" · ")),
      ]),
      h("p", {}, say(commissions.length ? "commissionRule" : "noCommission")),
    ],
  });
  return h(
    "button.letters",
    { onclick: () => openSheet(explain) },
    commissions.length ? letters() : h("small", {}, say("noCommission")),
  );
}
