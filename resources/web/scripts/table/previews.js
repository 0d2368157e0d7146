// The previews that the server has worked out. They are asked for before they are needed.

import { redraw } from "../screen.js";
import { nameOfStack } from "./draft.js";

/** @import {Visit} from "../visit.js" */
/** @import {Draft} from "./draft.js" */

const RETRY = 1500;

export class Previews {
  /** @type {Map<string, StackPreview>} */
  #known = new Map();
  /**
   * What has been asked for, with its forecast once that is there.
   * @type {Map<string, string>}
   */
  #asked = new Map();
  #basis = "";
  #holding = "";

  /**
   * Forgets what no longer holds.
   * @param {string} basis
   * @param {ShownPlayer} player
   */
  follow(basis, { hand, tokens }) {
    const holding = [basis, tokens, ...hand.map((card) => card.id)].join();
    if (basis !== this.#basis) this.#known.clear();
    if (holding !== this.#holding) this.#asked = new Map();
    [this.#basis, this.#holding] = [basis, holding];
  }

  /** @param {Draft} draft */
  of(draft) {
    return this.#known.get(nameOfStack(draft));
  }

  /** @param {string} card */
  forecast(card) {
    return this.#asked.get(trialQuery([card]));
  }

  /**
   * Asks, once, for all stacks that the hand can make with these market cards.
   * @param {Visit} visit
   * @param {string[]} trials
   */
  async fetch(visit, trials) {
    const [query, asked] = [trialQuery(trials), this.#asked];
    if (asked.has(query)) return;
    asked.set(query, "");
    /** @type {PreviewBundle | null} */
    const bundle = await visit.ask("GET", `/previews?${query}`).catch(() => null);
    if (bundle?.basis !== this.#basis) {
      setTimeout(() => asked.delete(query) && redraw(), RETRY);
      return;
    }
    for (const [name, preview] of Object.entries(bundle.previews)) this.#known.set(name, preview);
    asked.set(query, bundle.forecast);
    redraw();
  }
}

/** @param {string[]} trials */
export function trialQuery(trials) {
  return new URLSearchParams([...trials].sort().map((card) => ["with", card])).toString();
}
