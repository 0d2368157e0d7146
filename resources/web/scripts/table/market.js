// A place in the market.

import { film } from "../art/card.js";
import { icon, token } from "../art/signs.js";
import { h } from "../dom.js";

/** @import {Content} from "../dom.js" */

/**
 * Returns the card with its tokens, and its price below.
 * @param {ShownOffer} offer
 * @param {Content} mark
 */
export function offerContent({ card, tokens, price, objection, free }, mark = null) {
  const pile = tokens > 0 && h("span.pile", {}, token(), h("b", {}, tokens));
  return [
    h("span.card", {}, film(card), pile, mark),
    h(
      "span.price",
      { is: { barred: objection } },
      objection && icon("lock"),
      price,
      !free && token(),
    ),
  ];
}
