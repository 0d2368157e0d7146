// The bar under the thumb: the tokens, what can be done now, and the seat's help.

import { motif } from "../art/card.js";
import { icon, token } from "../art/signs.js";
import { h } from "../dom.js";
import { tell } from "../screen.js";
import { gain, say } from "../words.js";
import { LAYERS, without } from "./draft.js";
import { part } from "./pace.js";

/** @import {Content} from "../dom.js" */
/** @import {Preview} from "./easel.js" */
/** @import {Play} from "./play.js" */

const LONG_STATUS = 52; // In characters.

/**
 * @param {Play} play
 * @param {Preview} preview
 */
export function bar(play, preview) {
  const { player, easel, chosen } = play;
  const purse = {
    "aria-label": say("tokens", { count: player.tokens }),
    onclick: () => tell(`${say("tokens", { count: player.tokens })}. ${say("aboutTokens")}`),
  };
  const arrangeable = player.hand.length + play.trials().length >= LAYERS;
  const arrange = { "aria-label": say("arrange"), onclick: () => play.arrange() };
  const hint = { "aria-busy": play.asking === "hint", onclick: () => play.hint() };
  const help = [
    easel.arrangement &&
      arrangeable &&
      h("button.help.arrange", arrange, icon("wand"), say("arrangeBriefly")),
    easel.hint && h("button.help.hint", hint, icon("bulb"), say("hint")),
  ];
  return h(
    "footer.bar",
    {},
    h("button.purse", purse, token(), h("b", {}, player.tokens)),
    action(play, preview),
    !chosen && help,
  );
}

/**
 * @param {Play} play
 * @param {Preview} preview
 */
function action(play, preview) {
  const { draft, game } = play;
  const [chosen, trial] = [play.offerOf(play.chosen), play.offerOf(play.trials()[0])];
  if (play.sending) return status(say("sending"));
  if (play.chosen && play.awaitsLayer) return status(say("chooseLayer"));
  if (chosen) return choice(play, chosen);
  if (!play.mayMove) return status(play.stay.visit.trouble || game.status);
  if (trial?.objection) return status(trial.objection);
  if (trial) return takeButton(play, trial, motif(trial.card));
  if (draft.cards.length < LAYERS) return status(game.status);
  if (draft.turned && !play.easel.can_pay_for_mirror) return status(say("cannotPay"));
  const total = preview?.total ?? 0;
  return h(
    "button.button.primary.finish",
    { onclick: () => play.finish() },
    h("span", {}, say("finish")),
    part("gain", [total], () => h("span", { hidden: !total }, gain(total))),
  );
}

/**
 * @param {Play} play
 * @param {ShownOffer} offer
 */
function choice(play, offer) {
  const { id } = offer.card;
  const laid = play.draft.cards.includes(id);
  const toggle = () => (laid ? play.change(without(play.draft, id)) : play.lay(id));
  return h(
    "div.choice",
    {},
    h("button.button.try", { onclick: toggle }, say(laid ? "takeOff" : "tryOut")),
    takeButton(play, offer),
  );
}

/**
 * @param {Play} play
 * @param {ShownOffer} offer
 * @param {Content} picture
 */
function takeButton(play, offer, picture = null) {
  return h(
    "button.button.primary.take",
    {
      "aria-disabled": !play.mayMove || !!offer.objection,
      "aria-description": offer.card.title,
      onclick: () => play.take(offer),
    },
    picture,
    h("span", {}, offer.take),
    !offer.free && token(),
  );
}

/** @param {string} words */
function status(words) {
  return h("p.status", { is: { long: words.length > LONG_STATUS } }, h("span", {}, words));
}
