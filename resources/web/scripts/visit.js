// This page's stay at one table: it waits for news, and sends what the player does.

import { ask, Failure, pause } from "./server.js";
import { primer, say } from "./words.js";

/** @import {Ticket} from "./memory.js" */

const LONGEST_WAIT = 14_000; // The server answers after ten seconds at the latest.
const QUICK_ANSWER = 4000;
const RETRY = 1000;
const OVERDUE = 1500; // By then, a change that was confirmed should have been heard of.

export class Visit {
  /** Why the table cannot be reached, or "". */
  trouble = "";
  #stamp = "";
  #ended = false;
  #call = new AbortController();
  /** @type {Set<AbortController>} */
  #errands = new Set();

  /**
   * @param {Ticket} ticket
   * @param {{news(display: Display): void, touch(): void, refusal(): void}} listener
   */
  constructor(ticket, listener) {
    this.ticket = ticket;
    this.listener = listener;
    this.key = ticket.seat ?? ticket.invitation;
    this.#listen();
  }

  /** Asks anew at once. A connection that has slept often looks open, but is dead. */
  wake() {
    this.#stamp = "";
    this.#call.abort("woken");
  }

  loseTouch() {
    this.#setTrouble(say("outOfTouch"));
    this.wake();
  }

  end() {
    this.#ended = true;
    this.wake();
  }

  /**
   * Asks once. Throws a Failure.
   * @param {string} method
   * @param {string} path
   * @param {Parameters<typeof ask>[2]} options
   */
  ask(method, path, options = {}) {
    return ask(method, `tables/${this.ticket.table}${path}`, { key: this.key, ...options });
  }

  /**
   * Sends a change that is safe to repeat, until it is answered. Throws a Failure if it is refused.
   * @param {string} path
   * @param {object} [body]
   */
  async send(path, body) {
    const before = this.#stamp;
    while (!this.#ended) {
      const call = new AbortController();
      try {
        this.#errands.add(call);
        const answer = await this.ask("POST", path, { body, call, patience: QUICK_ANSWER });
        setTimeout(() => this.#stamp === before && this.wake(), OVERDUE);
        return answer;
      } catch (failure) {
        if (!(failure instanceof Failure && failure.passing)) throw failure;
        if (!this.trouble) this.wake();
        await pause(RETRY);
      } finally {
        this.#errands.delete(call);
      }
    }
  }

  async #listen() {
    while (!this.#ended) {
      const [call, after] = [new AbortController(), this.#stamp];
      this.#call = call;
      const patience = after ? LONGEST_WAIT : QUICK_ANSWER;
      const answer = await this.ask("GET", `/display?after=${after}`, { call, patience }).catch(
        (/** @type {Failure} */ failure) => failure,
      );
      if (call.signal.reason === "woken") continue;
      if (!(answer instanceof Failure)) this.#hear(answer);
      else if (answer.status === 401) return this.listener.refusal();
      else {
        this.#stamp = "";
        // What the server has said last stays the reason for the silence after it.
        this.#setTrouble(answer.message || this.trouble || say("outOfTouch"));
        await pause(RETRY);
      }
    }
  }

  /** @param {Display | null} display */
  #hear(display) {
    if (display && display.release !== primer.release) {
      this.end();
      return location.reload();
    }
    if (this.trouble) for (const errand of this.#errands) errand.abort();
    this.#setTrouble("");
    if (!display) return;
    this.#stamp = display.stamp;
    this.listener.news(display);
  }

  /** @param {string} words */
  #setTrouble(words) {
    if (words === this.trouble) return;
    this.trouble = words;
    this.listener.touch();
  }
}
