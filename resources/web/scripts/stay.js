// Follows one table from the door to the rematch, and chooses the screen for each moment.

import { callToTurn, keepAwake, showInTitle } from "./calls.js";
import { keep, settings, ticketFor } from "./memory.js";
import { closeSheet, openSheet, redraw, show, tell, warn } from "./screen.js";
import { closeUp } from "./screens/close_up.js";
import { door, message } from "./screens/door.js";
import { Finale } from "./screens/finale.js";
import { Invitation } from "./screens/invitation.js";
import { lobby } from "./screens/lobby.js";
import { Room } from "./screens/room.js";
import { rulesSheet } from "./screens/rules.js";
import { glide, newPaintings, report } from "./table/news.js";
import { Play } from "./table/play.js";
import { table } from "./table/table.js";
import { Visit } from "./visit.js";
import { say, why } from "./words.js";

/** @import {Ticket} from "./memory.js" */
/** @import {Failure} from "./server.js" */

const MOVE_TIME = 700; // Each move stays in view for so long, however fast a computer answers.
const RETRY = 1000;
const MOST_WAITING = 5; // After a longer absence, the table goes straight to the present.

export class Stay {
  /** @type {Display | null} */
  display = null;
  /** Whether somebody without a seat has chosen not to take one. */
  watching = false;
  #gone = false;
  #claiming = false;
  /** @type {Display[]} */
  #waiting = [];
  #heldUntil = 0;
  #timer = 0;

  /** @param {Ticket} ticket */
  constructor(ticket) {
    this.ticket = ticket;
    keep(ticket, ticket.seat ? { seat: ticket.seat } : {});
    this.visit = this.#newVisit();
    this.play = new Play(this);
    this.room = new Room(this);
    this.finale = new Finale(this);
    this.invitation = new Invitation(this);
    show(() => this.#view());
  }

  end() {
    clearTimeout(this.#timer);
    for (const part of [this.visit, this.play, this.room, this.finale]) part.end();
    keepAwake(false);
  }

  /**
   * Asks for a free seat, and goes on as its player. Throws a Failure.
   * @param {string} name
   */
  async sitDown(name) {
    const { ticket } = this;
    const random = [...crypto.getRandomValues(new Uint32Array(4))];
    // With the claim of another tab, this one gets the same seat.
    const claim =
      ticketFor(ticket).claim ?? random.map((part) => (part + 2 ** 32).toString(36)).join("");
    keep(ticket, { claim, claimant: name });
    this.#claiming = true;
    const { key } = await this.visit
      .ask("POST", "/seats", { key: ticket.invitation, body: { name, claim } })
      .catch((/** @type {Failure} */ failure) => {
        if (!failure.passing) keep(ticket, { claimant: undefined });
        throw failure;
      })
      .finally(() => {
        this.#claiming = false;
      });
    // The address stays an invitation, which is safe to pass on, unless nothing else can be kept.
    if (!keep(ticket, { seat: key, claimant: undefined })) {
      history.replaceState(null, "", `#table=${ticket.table}&seat=${key}`);
    }
    this.#visitAnew();
  }

  /**
   * Sends a change, and tells the player if it is refused. Returns whether it was made.
   * @param {string} path
   * @param {object} [body]
   */
  async send(path, body) {
    try {
      return Boolean(await this.visit.send(path, body));
    } catch (failure) {
      tell(why(failure));
      return false;
    }
  }

  /**
   * Keeps the next news back for a while.
   * @param {number} milliseconds
   */
  hold(milliseconds) {
    this.#heldUntil = performance.now() + milliseconds;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#showNext(), milliseconds);
  }

  #newVisit() {
    return new Visit(this.ticket, {
      news: (display) => {
        const late = this.#waiting.length >= MOST_WAITING || document.hidden;
        this.#waiting = late ? [display] : [...this.#waiting, display];
        if (document.hidden || performance.now() >= this.#heldUntil) this.#showNext();
      },
      touch: () => {
        warn(this.visit.trouble || this.display?.trouble || "");
        redraw();
      },
      refusal: () => this.#loseKey(),
    });
  }

  #visitAnew() {
    this.visit.end();
    this.#waiting = [];
    this.visit = this.#newVisit();
  }

  /** Goes on with the invitation, if there is one. The stored key stays, in case it works again. */
  #loseKey() {
    this.play.held = null;
    warn("");
    closeSheet();
    showInTitle(false);
    this.#gone = !(this.ticket.seat && this.ticket.invitation);
    if (this.#gone) {
      tell(null);
      return redraw();
    }
    this.ticket.seat = undefined;
    if (this.display) tell(say("whyGone"), true);
    this.#visitAnew();
  }

  #showNext() {
    if ((this.play.held && !document.hidden) || this.#claiming) return this.hold(100);
    const [earlier, display] = [this.display, this.#waiting.shift()];
    if (!display) return;
    const moves = (display.game?.log.length ?? 0) - (earlier?.game?.log.length ?? 0);
    const ownMove = this.play.sending && moves > 0;
    this.display = display;
    this.play.follow();
    warn(this.visit.trouble || display.trouble);
    if (display.game && !earlier?.game) closeSheet();
    this.hold(moves && earlier?.game ? MOVE_TIME : 0);
    if (moves && earlier?.game) glide(redraw);
    else redraw();
    this.#announce(earlier, display, moves, ownMove);
    this.finale.follow(earlier);
    this.#reclaim(display);
  }

  /**
   * Asks again for a seat that was given, but whose key got lost on its way.
   * @param {Display} display
   */
  #reclaim({ seats }) {
    const { claimant, seat } = this.ticket;
    if (seat || !claimant || !seats.some(({ name }) => name === claimant)) return;
    this.sitDown(claimant).catch(() => setTimeout(() => this.visit.wake(), RETRY));
  }

  /**
   * @param {Display | null} earlier
   * @param {Display} display
   * @param {number} moves
   * @param {boolean} ownMove Whether one of them was made on this device.
   */
  #announce(earlier, { game, seat }, moves, ownMove) {
    if (!game) return;
    const othersMoves = moves - Number(ownMove);
    const awaited = seat !== null && game.turn === seat;
    const arrived = earlier?.seat !== seat || !earlier.game;
    const called = awaited && (arrived || othersMoves > 0);
    const paintings = earlier?.game ? newPaintings(earlier.game, game) : [];
    showInTitle(awaited);
    keepAwake(seat === null && game.turn !== null);
    if (called) callToTurn();
    if (seat === null && !earlier?.game && !this.ticket.host) tell(say("watching"));
    if (seat === null) return this.room.unveil(paintings);
    const own = ownMove && paintings.find((painting) => painting.seat === seat);
    const lines = othersMoves > 0 && !arrived ? game.latest.slice(-othersMoves) : [];
    const another = paintings.findLast((painting) => painting !== own);
    if (own) openSheet(closeUp(this, own));
    else if (arrived && game.easel && !settings.knowsRules) openSheet(rulesSheet(game));
    else if (game.turn === null && moves) tell(null);
    else if (called || lines.length) tell(report(lines, another, called));
  }

  #view() {
    const { display } = this;
    if (this.#gone) return message(say("gone"), say("whyGone"));
    if (!display) return message(say("connecting"));
    if (this.room.unveiling) return this.room.view();
    if (display.finale) return this.finale.view();
    if (display.game) return display.game.easel ? table(this.play) : this.room.view();
    const inside = this.ticket.seat || this.ticket.host || this.watching;
    return inside ? lobby(this, display) : door(this, display);
  }
}
