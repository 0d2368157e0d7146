// The end of a game: the count, everybody's paintings, the audience award and the rematch.

import { framed } from "../art/painting.js";
import { piece } from "../art/signs.js";
import { h } from "../dom.js";
import { keep } from "../memory.js";
import { confirmFirst, openSheet, redraw, sheetIsOpen, tell } from "../screen.js";
import { say } from "../words.js";
import { closeUp } from "./close_up.js";
import { seatsSheet } from "./lobby.js";
import { voteSheet } from "./vote.js";

/** @import {Stay} from "../stay.js" */

const LINGER = 8000; // So long, a screen without a player stays before it follows to the rematch.

const STALLED_VOTE = 40_000;

export class Finale {
  /** Whether the game has ended before this page's eyes, so that the count is a surprise. */
  #live = false;
  #wantsRematch = false;
  #timer = 0;

  /** @param {Stay} stay */
  constructor(stay) {
    this.stay = stay;
  }

  end() {
    clearTimeout(this.#timer);
  }

  /**
   * Tells of what the others begin.
   * @param {Display | null} earlier
   */
  follow(earlier) {
    const { finale, rematch, seat } = /** @type {Display} */ (this.stay.display);
    this.#live ||= !finale;
    if (!finale) return;
    if (rematch && this.#wantsRematch) return this.#goTo(rematch);
    const [vote, before] = [finale.vote, earlier?.finale?.vote];
    const moved =
      vote && before && (vote.stage !== before.stage || vote.under_way !== before.under_way);
    if (moved && (seat === null || vote.stage === "decided") && !sheetIsOpen()) this.#openVote();
    else if (moved && !sheetIsOpen("vote"))
      tell(say(vote.stage === "decided" ? "awardDecided" : "othersVote"), vote.stage === "decided");
    else if (rematch && earlier && !earlier.rematch) tell(say("rematchBegun"));
    if (rematch && seat === null)
      this.#followLater(rematch, vote?.under_way ? STALLED_VOTE : LINGER);
  }

  /**
   * Goes on to the rematch, but not from under somebody who has opened a sheet.
   * @param {string} table
   * @param {number} delay
   */
  #followLater(table, delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (sheetIsOpen() && !sheetIsOpen("vote")) this.#followLater(table, LINGER);
      else this.#goTo(table);
    }, delay);
  }

  view() {
    const display = /** @type {Display & {finale: ShownFinale, game: ShownGame}} */ (
      this.stay.display
    );
    const { finale, game, seats, seat, rematch } = display;
    const { host } = this.stay.ticket;
    const voting = finale.vote?.stage === "choosing" || finale.vote?.stage === "tied";
    const award = { is: { primary: voting }, onclick: () => this.#openVote(), "data-home": true };
    const again = {
      is: { primary: !voting },
      onclick: () =>
        voting && finale.vote?.under_way
          ? confirmFirst(say("voteNotOver"), say("rematch"), () => this.#askForRematch())
          : this.#askForRematch(),
    };
    const label = this.#wantsRematch ? "oneMoment" : rematch ? "joinRematch" : "rematch";
    const walls = finale.scores.map((score) =>
      h(
        "section.bay",
        { "data-colour": seats[score.seat].colour },
        h("h3", {}, h("bdi", {}, seats[score.seat].name)),
        game.players[score.seat].paintings.map((painting) =>
          h(
            "button.hung",
            {
              "aria-label": painting.spoken,
              onclick: () => openSheet(closeUp(this.stay, painting)),
            },
            framed(painting),
          ),
        ),
      ),
    );
    return h(
      "div.finale",
      {
        is: { live: this.#live },
        style: { "--sources": finale.sources.length, "--players": seats.length },
      },
      h("header", {}, h("h1", {}, finale.headline), finale.note && h("p", {}, finale.note)),
      h(
        "div.result",
        {},
        scorePad(finale, seats),
        h(
          "div.buttons",
          {},
          finale.vote && h("button.button.to-vote", award, say("award")),
          (seat !== null || rematch) && h("button.button.rematch", again, say(label)),
          seat === null &&
            h(
              "button.button.seats",
              { onclick: () => openSheet(seatsSheet(this.stay)) },
              say("showCode"),
            ),
          host && h("a.button.new-game", { href: `#host=${host}` }, say("newGame")),
        ),
        h("p.aside", {}, say("tapToSave")),
      ),
      h("section.exhibition", { "aria-label": say("exhibition") }, walls),
    );
  }

  #openVote() {
    openSheet(voteSheet(this.stay));
  }

  async #askForRematch() {
    const { rematch } = this.stay.display ?? {};
    if (rematch) return this.#goTo(rematch);
    this.#wantsRematch = true;
    redraw();
    this.#wantsRematch = await this.stay.send("/rematch");
    redraw();
  }

  /** @param {string} table */
  #goTo(table) {
    const { invitation, seat, host } = this.stay.ticket;
    const kept = keep({ table }, { invitation, seat, host });
    const key = invitation && (kept || !seat) ? `invite=${invitation}` : `seat=${seat}`;
    // A player can go back to vote or to save a painting. Any other screen would only come here again.
    location[seat ? "assign" : "replace"](`#table=${table}&${key}`);
  }
}

/**
 * @param {ShownFinale} finale
 * @param {ShownSeat[]} seats
 */
function scorePad({ sources, scores }, seats) {
  const heads = sources.map(([sign, name]) =>
    h("th", { scope: "col", title: name }, piece(sign), h("span.unseen", {}, name)),
  );
  const rows = scores.map(({ seat, place, head_start, parts, total }) =>
    h(
      "tr",
      { is: { winner: place === 1 }, "data-colour": seats[seat].colour },
      h(
        "th",
        { scope: "row" },
        h("span.place", {}, place),
        h("bdi", {}, seats[seat].name),
        head_start && h("small", {}, head_start),
      ),
      parts.map((points, step) => h("td.source-points", { style: { "--step": step } }, points)),
      h("td.sum", {}, total),
    ),
  );
  return h(
    "table.score-pad",
    { "aria-label": say("finalScoring") },
    h("thead", {}, h("tr", {}, h("td"), heads, h("th", { scope: "col" }, say("total")))),
    h("tbody", {}, rows),
  );
}
