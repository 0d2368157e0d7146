// The previews that the server has worked out. They are asked for before they are needed.

import { redraw } from "../screen.js";
import { nameOfStack } from "./draft.js";

/** @import {Visit} from "../visit.js" */
/** @import {Draft} from "./draft.js" */

const RETRY = 1500;

export class Previews {
  /** @type {Map<string, StackPreview>} */
  #known = new Map();
  /** @type {Map<string, Promise<boolean>>} */
  #asked = new Map();
  /** @type {Map<string, string>} */
  #forecasts = new Map();
  /** Whether the table has wanted something that was not there yet. */
  #missed = false;
  /** It counts the answers that the table has waited for. */
  arrivals = 0;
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
    if (holding !== this.#holding) [this.#asked, this.#forecasts] = [new Map(), new Map()];
    [this.#basis, this.#holding] = [basis, holding];
  }

  /** @param {Draft} draft */
  of(draft) {
    const preview = this.#known.get(nameOfStack(draft));
    this.#missed ||= !preview;
    return preview;
  }

  /** @param {string} card */
  forecast(card) {
    const words = this.#forecasts.get(trialQuery([card]));
    this.#missed ||= words === undefined;
    return words;
  }

  /**
   * Asks for the hand's stacks, and then for those with each market card, one after the other.
   * @param {Visit} visit
   * @param {string[]} market
   */
  async fetchAhead(visit, market) {
    const asked = this.#asked;
    for (const trials of [[], ...market.map((card) => [card])]) {
      if (asked !== this.#asked || !(await this.fetch(visit, trials))) return;
    }
  }

  /**
   * Asks, once, for all stacks that the hand can make with these market cards.
   * Returns whether they have come.
   * @param {Visit} visit
   * @param {string[]} trials
   */
  fetch(visit, trials) {
    const [query, asked] = [trialQuery(trials), this.#asked];
    const request =
      asked.get(query) ??
      visit
        .ask("GET", `/previews?${query}`)
        .then(
          (/** @type {PreviewBundle} */ bundle) => this.#takeIn(query, bundle),
          () => false,
        )
        .then((came) => {
          if (!came) setTimeout(() => asked.delete(query) && redraw(), RETRY);
          return came;
        });
    asked.set(query, request);
    return request;
  }

  /**
   * @param {string} query
   * @param {PreviewBundle} bundle
   */
  #takeIn(query, { basis, previews, forecast }) {
    if (basis !== this.#basis) return false;
    for (const name in previews) this.#known.set(name, previews[name]);
    this.#forecasts.set(query, forecast);
    if (this.#missed) {
      this.#missed = false;
      this.arrivals++;
      redraw();
    }
    return true;
  }
}

/** @param {string[]} trials */
export function trialQuery(trials) {
  return new URLSearchParams([...trials].sort().map((card) => ["with", card])).toString();
}
