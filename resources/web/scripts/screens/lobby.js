// Who is at the table: before the game as a screen, and later as a sheet. The host hands seats on.

import { picture } from "../art/signs.js";
import { h } from "../dom.js";
import { confirmFirst, openSheet, tell } from "../screen.js";
import { say, why } from "../words.js";
import { seatForm } from "./door.js";
import { rules } from "./rules.js";

/** @import {Stay} from "../stay.js" */

/**
 * Returns the lobby. A player reads the rules while waiting, and any other screen invites.
 * @param {Stay} stay
 * @param {Display} display
 */
export function lobby(stay, display) {
  const { host, seat } = stay.ticket;
  const playHere = () =>
    openSheet(() => ({ heading: say("playHere"), body: seatForm(stay, stay.display ?? display) }));
  const invite = () => openSheet(() => ({ heading: say("invite"), body: stay.invitation.card() }));
  const inviting = host || !seat;
  return h(
    "div.lobby",
    { is: { inviting } },
    h("h1", { "aria-live": "polite" }, display.heading),
    inviting && h("div.paper", {}, stay.invitation.card()),
    h(
      "div.company",
      {},
      seats(stay, display),
      h(
        "div.buttons",
        {},
        !seat && h("button.button.play-here", { onclick: playHere }, say("playHere")),
        !inviting &&
          stay.ticket.invitation &&
          h("button.button", { onclick: invite }, say("invite")),
        host && h("button.button.call-off", { onclick: () => callOff(stay) }, say("callOff")),
      ),
      host && h("p.overdue", {}, h("b", {}, say("nobodyComes"), " "), say("whatToCheck")),
    ),
    !inviting && h("section.paper", {}, h("h2", {}, say("rules")), rules(null)),
  );
}

/** @param {Stay} stay */
export function seatsSheet(stay) {
  const { host } = stay.ticket;
  return () =>
    stay.display && {
      heading: stay.display.heading,
      kind: "wide",
      body: [stay.invitation.card(), seats(stay, stay.display)],
      foot: host && h("a.button.new-game", { href: `#host=${host}` }, say("newGame")),
    };
}

/**
 * @param {Stay} stay
 * @param {Display} display
 */
function seats(stay, display) {
  const rows = display.seats.map((seat, number) => {
    const waiting = !seat.name && seat.expects ? say("notHereYet") : "";
    const own = number === display.seat;
    const notes = [own && say("you"), waiting, ...seat.notes].filter(Boolean).join(" · ");
    const face = seat.portrait
      ? picture("portrait", `small/portraits/${seat.portrait}`)
      : seat.initial;
    return h(
      "li.seat",
      { "data-colour": seat.colour, is: { free: !seat.name } },
      h("span.initial", { "aria-hidden": true }, face),
      h(
        "span.who",
        {},
        h("bdi.name", {}, seat.name ?? seat.expects ?? say("freeSeat")),
        h("small", {}, notes),
      ),
      stay.ticket.host && !own && !display.finale && hostButtons(stay, seat, number),
    );
  });
  return h("ul.seat-list", {}, rows);
}

/**
 * @param {Stay} stay
 * @param {ShownSeat} seat
 * @param {number} number
 */
function hostButtons(stay, { name, computer, stand_in }, number) {
  const begun = Boolean(stay.display?.game);
  const label = say(begun ? "newLink" : "freeTheSeat");

  /** @param {string | null} level */
  async function send(level) {
    const options = { key: stay.ticket.host, body: { computer: level } };
    const answer = await stay.visit
      .ask("PUT", `/seats/${number}`, options)
      .catch((failure) => tell(why(failure)));
    if (!answer?.key) return;
    openSheet(() => ({
      heading: name ?? "",
      kind: "wide",
      body: stay.invitation.seatCard(name ?? "", answer.key),
    }));
  }

  /** @param {string | null} level */
  function handOver(level) {
    const question = !begun ? "losesSeat" : level ? "standsIn" : "getsLink";
    if (computer) send(level);
    else if (!name) confirmFirst(say("forGood"), say("toComputer"), () => send(level));
    else
      confirmFirst(say(question, { name }), level ? say("toComputer") : label, () => send(level));
  }

  return h(
    "span.host-buttons",
    {},
    !computer &&
      h("button.link.to-computer", { onclick: () => handOver("skilled") }, say("toComputer")),
    name &&
      (!computer || stand_in) &&
      h("button.link.to-link", { onclick: () => handOver(null) }, label),
  );
}

/** @param {Stay} stay */
function callOff({ visit, ticket }) {
  confirmFirst(say("reallyCallOff"), say("callOff"), () =>
    visit.ask("DELETE", "", { key: ticket.host }).then(
      () => location.replace(`#host=${ticket.host}`),
      (failure) => tell(why(failure)),
    ),
  );
}
