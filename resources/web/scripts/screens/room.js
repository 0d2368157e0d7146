// The table for all who do not paint here. On a large screen, a whole room can read it.

import { framed } from "../art/painting.js";
import { sound } from "../calls.js";
import { h } from "../dom.js";
import { openSheet, redraw } from "../screen.js";
import { goals } from "../table/goals.js";
import { offerContent } from "../table/market.js";
import { standings } from "../table/players.js";
import { say } from "../words.js";
import { plaque } from "./close_up.js";
import { seatsSheet } from "./lobby.js";

/** @import {Stay} from "../stay.js" */

const ADMIRE = 6000;
const GLANCE = 3000; // Computers paint in no time, and the room would fall behind the game.
const LONG_STATUS = 34; // In characters.

export class Room {
  /** @type {ShownPainting[]} */
  #toUnveil = [];
  #timer = 0;

  /** @param {Stay} stay */
  constructor(stay) {
    this.stay = stay;
  }

  end() {
    clearTimeout(this.#timer);
  }

  /** The painting that is held up now. */
  get unveiling() {
    return this.#toUnveil.at(0);
  }

  /**
   * Holds up each painting in turn, while the news waits.
   * @param {ShownPainting[]} paintings
   */
  unveil(paintings) {
    if (!paintings.length && !this.unveiling) return;
    clearTimeout(this.#timer);
    this.#toUnveil = paintings;
    const { seats = [] } = this.stay.display ?? {};
    const times = paintings.map(({ seat }) => (seats[seat].computer ? GLANCE : ADMIRE));
    this.stay.hold(times.reduce((sum, time) => sum + time, 0));
    redraw();
    if (!paintings.length) return;
    sound("unveiling");
    this.#timer = setTimeout(() => this.unveil(paintings.slice(1)), times[0]);
  }

  view() {
    const { stay, unveiling } = this;
    const { game, seats } = /** @type {Display & {game: ShownGame}} */ (stay.display);
    const offers = game.market.map((offer) =>
      h(
        "div.offer",
        {
          key: offer.card.id,
          "data-glides": offer.card.id,
          role: "img",
          "aria-label": offer.spoken,
        },
        offerContent(offer),
      ),
    );
    const invite = { onclick: () => openSheet(seatsSheet(stay)), "data-home": true };
    return h(
      "div.room",
      { is: { commissions: game.commissions }, "data-moves": game.log.length },
      h(
        "header",
        { "data-colour": seats[game.turn ?? -1]?.colour },
        h(
          "h1",
          { "aria-live": "polite", is: { long: game.status.length > LONG_STATUS } },
          game.turn !== null && game.status,
        ),
        h("button.button.seats", invite, say(stay.ticket.invitation ? "showCode" : "seats")),
      ),
      goals(game),
      h("section.market", { "aria-label": say("market") }, offers),
      h("p.last-move", { "aria-live": "polite" }, game.log.at(-1)),
      standings(stay),
      unveiling && this.#veil(unveiling),
    );
  }

  /** @param {ShownPainting} painting */
  #veil(painting) {
    const next = () => this.unveil(this.#toUnveil.slice(1));
    return h(
      "button.unveiling",
      { key: `${painting.seat} ${painting.number}`, "aria-label": painting.spoken, onclick: next },
      framed(painting, { sharp: true }),
      plaque(painting),
    );
  }
}
