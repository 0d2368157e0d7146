// A link to pass on, with its QR code.

import { h } from "../dom.js";
import { redraw } from "../screen.js";
import { say } from "../words.js";

/** @import {Stay} from "../stay.js" */

const RETRY = 3000;

export class Invitation {
  /**
   * The codes that have been asked for, by the fragments of their links.
   * @type {Map<string, ShownInvitation | null>}
   */
  #known = new Map();

  /** @param {Stay} stay */
  constructor(stay) {
    this.stay = stay;
  }

  /** Returns the table's invitation. Somebody who came by a seat's link has none. */
  card() {
    const { ticket, display } = this.stay;
    const words = say(display?.game ? "scanToWatch" : "scanToPlay");
    return ticket.invitation && this.#card(`invite=${ticket.invitation}`, say("invitation"), words);
  }

  /**
   * @param {string} name
   * @param {string} key
   */
  seatCard(name, key) {
    return this.#card(`seat=${key}`, say("theNewLink"), say("aboutNewLink", { name }));
  }

  /**
   * @param {string} field
   * @param {string} heading
   * @param {string} words
   */
  #card(field, heading, words) {
    const shown = this.#fetched(`table=${this.stay.ticket.table}&${field}`);
    const alone = shown && !shown.reachable;
    return h(
      "section.invitation",
      { "aria-label": heading },
      h("div.code", {}, shown && code(shown.modules)),
      h(
        "div.words",
        {},
        h("h2", {}, alone ? say("unreachable") : heading),
        h("p", {}, alone ? say("whyUnreachable") : words),
        h("p.address", {}, shown?.link),
      ),
    );
  }

  /** @param {string} fragment */
  #fetched(fragment) {
    if (!this.#known.has(fragment)) {
      this.#known.set(fragment, null);
      this.stay.visit
        .ask("POST", "/invitation", { body: { fragment } })
        .then((shown) => this.#known.set(fragment, shown) && redraw())
        .catch(() => setTimeout(() => this.#known.delete(fragment) && redraw(), RETRY));
    }
    return this.#known.get(fragment);
  }
}

/** @param {string[]} rows */
function code(rows) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return h(
    "svg",
    { viewBox: `0 0 ${rows.length} ${rows.length}`, role: "img", "aria-label": say("code") },
    h("path", { d: runs.join("") }),
  );
}
