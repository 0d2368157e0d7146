// A player's table: all that a decision needs, on one screen.

import { film } from "../art/card.js";
import { icon } from "../art/signs.js";
import { h } from "../dom.js";
import { openSheet } from "../screen.js";
import { rulesSheet } from "../screens/rules.js";
import { say } from "../words.js";
import { bar } from "./bar.js";
import { easel } from "./easel.js";
import { goals } from "./goals.js";
import { offerContent } from "./market.js";
import { part } from "./pace.js";
import { chips, log, standings } from "./players.js";

/** @import {Play} from "./play.js" */

/** @param {Play} play */
export function table(play) {
  const { game, stay, held, chosen } = play;
  const marks = [game, chosen, held?.card, [...play.draft.cards].sort().join()];
  const preview = play.preview();
  const stand = easel(play, preview); // It goes before the other parts.
  const rules = { "aria-label": say("rules"), onclick: () => openSheet(rulesSheet(game)) };
  return h(
    "div.table",
    {
      is: { awaited: play.mayMove, dragging: held, commissions: game.commissions },
      "data-moves": game.log.length,
    },
    h("h1.unseen", {}, "Kunstwerk"),
    part("top", [game], () =>
      h(
        "header.top",
        {},
        chips(stay),
        h("button.round.rules", rules, icon("question"), h("span", {}, say("rules"))),
      ),
    ),
    goals(game, play.player, preview),
    part("market", [...marks, chosen && play.previews.forecast(chosen), play.mayMove], () =>
      market(play),
    ),
    stand,
    part("hand", [...marks, dropNote(play)], () => hand(play)),
    bar(play, preview),
    part("side", [game], () => h("aside.side", {}, standings(stay), log(game))),
    held && ghost(play, held.card),
  );
}

/** @param {Play} play */
function market(play) {
  const offers = play.game.market.map((offer, position) =>
    h(
      "button.offer",
      {
        ...handle(play, offer.card, "market", offer.spoken),
        "data-home": position === 0,
        "aria-pressed": play.chosen === offer.card.id,
        onclick: (/** @type {MouseEvent} */ event) => {
          play.tapCard(offer.card.id);
          /** @type {HTMLElement | null} */
          const confirmation = document.querySelector(
            play.mayMove && !offer.objection ? ".choice .take" : ".try",
          );
          if (!event.detail) confirmation?.focus(); // It was a key or a screen reader.
        },
      },
      offerContent(offer, easelMark(play, offer.card)),
    ),
  );
  const forecast = play.chosen && play.previews.forecast(play.chosen);
  return h(
    "section.market",
    { "aria-label": say("market") },
    offers,
    h("p.forecast", { role: "status" }, forecast),
  );
}

/** @param {Play} play */
function hand(play) {
  const cards = play.player.hand.map((card) =>
    h(
      "button.own",
      { ...handle(play, card, "hand", card.spoken), onclick: () => play.tapCard(card.id) },
      h("span.card", {}, film(card), easelMark(play, card)),
    ),
  );
  const note = dropNote(play);
  return h(
    "section.hand",
    {
      "aria-label": say("yourCards"),
      "data-zone": "hand",
    },
    cards,
    !cards.length && !note && h("p.empty", {}, say("emptyHand")),
    note && [h("p.drop-note", {}, note), h("p.aim", { "aria-hidden": true }, note)],
  );
}

/**
 * Words what dropping the held card on the hand would do.
 * @param {Play} play
 */
function dropNote(play) {
  const { held } = play;
  if (held?.from === "easel") return say("putBack");
  const offer = held?.deliberate && play.mayMove && play.offerOf(held.card);
  return offer && !offer.objection ? offer.drop : "";
}

/**
 * Returns what makes an element a card that can be tapped and dragged.
 * @param {Play} play
 * @param {ShownCard} card
 * @param {string} from
 * @param {string} spoken
 */
function handle(play, { id }, from, spoken) {
  const laid = play.draft.cards.includes(id);
  return {
    key: id,
    "data-card": id,
    "data-from": from,
    "data-glides": id,
    "aria-label": laid ? `${spoken} ${say("onEasel")}` : spoken,
    is: { laid, chosen: play.chosen === id, lifted: play.held?.card === id },
  };
}

/**
 * @param {Play} play
 * @param {ShownCard} card
 */
function easelMark(play, card) {
  return play.draft.cards.includes(card.id) && h("span.on-easel", {}, icon("easel"));
}

/**
 * Returns the card under the finger.
 * @param {Play} play
 * @param {string} id
 */
function ghost(play, id) {
  const card = play.cardOf(id);
  return h("div.held", { "aria-hidden": true }, card && h("span.card", {}, film(card)));
}
