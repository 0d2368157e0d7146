// The players: in brief at the top of the table, and with their hands and paintings on a sheet.

import { stillCard } from "../art/card.js";
import { framed } from "../art/painting.js";
import { picture, piece, token } from "../art/signs.js";
import { h } from "../dom.js";
import { remember, settings } from "../memory.js";
import { openSheet } from "../screen.js";
import { closeUp } from "../screens/close_up.js";
import { seatsSheet } from "../screens/lobby.js";
import { say } from "../words.js";

/** @import {Stay} from "../stay.js" */

const PAINTINGS = [0, 1, 2];
const SURELY_SHOWN = 4; // So many letters of a name fit on the narrowest chip.

/** @param {Stay} stay */
export function chips(stay) {
  return everybody(stay).map(({ seat, player, props, number }) =>
    h(
      "button.chip",
      { ...props, "aria-label": spoken(seat, player), onclick: () => look(stay, number) },
      briefName(seat, stay.display?.seats ?? []),
      h(
        "span.figures",
        {},
        h(
          "span.made",
          {},
          PAINTINGS.map((at) => h("i", { is: { done: player.paintings[at] } })),
        ),
        h("b", {}, player.points),
      ),
    ),
  );
}

/**
 * Returns a name for a chip. One that begins like another is shortened where they are alike.
 * @param {ShownSeat} seat
 * @param {ShownSeat[]} seats
 */
function briefName(seat, seats) {
  const letters = (seat.name ?? "").match(/\P{M}\p{M}*/gu) ?? [];
  const others = seats.filter((own) => own !== seat);
  const alike = letters.findIndex(
    (_, at) => !others.some(({ name }) => name?.startsWith(letters.slice(0, at + 1).join(""))),
  );
  if (alike < SURELY_SHOWN) return h("bdi.name", {}, seat.name);
  const [shared, own] = [letters.slice(0, alike), letters.slice(alike)];
  const halves = [shared, own].map((half) => h("span", {}, half.join("")));
  return h("bdi.name.alike", { is: { words: shared.at(-1) === " " } }, halves);
}

/**
 * Returns each player's panel. With `hands`, they have all that lies open.
 * @param {Stay} stay
 */
export function standings(stay, hands = false) {
  const panels = everybody(stay).map(({ seat, player, props, number }) => {
    const ribbons = player.ribbons.map(([name, count]) =>
      h("span", { is: { none: !count } }, piece(name), count),
    );
    const summary = [
      h(
        "span.heading",
        {},
        seat.portrait && picture("portrait", `small/portraits/${seat.portrait}`),
        h("bdi.name", {}, seat.name),
        h("small", {}, hands ? seat.notes.join(" · ") : seat.notes[0]),
        h("b", {}, player.points),
      ),
      h("span.counters", {}, ribbons, h("span", {}, token(), player.tokens)),
    ];
    const label = { "aria-label": spoken(seat, player) };
    return h(
      "section.panel",
      props,
      hands
        ? h("div.summary", { ...label, role: "img" }, summary)
        : h("button.summary", { ...label, onclick: () => look(stay, number) }, summary),
      h("div.wall", {}, wall(stay, player, hands)),
      hands && player.hand.length > 0 && h("div.open-hand", {}, player.hand.map(stillCard)),
    );
  });
  const { vincent } = stay.display?.game ?? {};
  return h("div.standings", {}, panels, vincent && h("p.vincent", {}, vincent));
}

/** @param {ShownGame} game */
export function log({ log: lines }) {
  const items = lines.map((line, number) => h("li", { key: number }, line)).reverse();
  return h("ol.log", { "aria-label": say("log"), tabindex: 0 }, items);
}

/**
 * @param {Stay} stay
 * @param {ShownPlayer} player
 * @param {boolean} tappable
 */
function wall(stay, { paintings }, tappable) {
  return PAINTINGS.map((at) => {
    const painting = paintings[at];
    if (!painting) return !tappable && h("span.hook");
    const picture = framed(painting, { whole: false });
    const open = {
      "aria-label": painting.spoken,
      onclick: () => openSheet(closeUp(stay, painting)),
    };
    return tappable ? h("button.hung", open, picture) : h("span.hung", {}, picture);
  });
}

/**
 * Opens the sheet of all players at this one.
 * @param {Stay} stay
 * @param {number} seat
 */
function look(stay, seat) {
  const sound = {
    type: "checkbox",
    checked: !settings.muted,
    onchange: () => remember({ muted: !settings.muted }),
  };
  openSheet(() => {
    const game = stay.display?.game;
    if (!game) return null;
    return {
      heading: say("atTheTable"),
      kind: "dark",
      body: [standings(stay, true), game.log.length > 0 && [h("h3", {}, say("log")), log(game)]],
      foot: [
        h("label.check", {}, h("input", sound), say("sound")),
        h("button.button.seats", { onclick: () => openSheet(seatsSheet(stay)) }, say("seats")),
      ],
    };
  });
  document.querySelectorAll("dialog .panel")[seat]?.scrollIntoView({ block: "start" });
}

/** @param {Stay} stay */
function everybody({ display }) {
  return (display?.game?.players ?? []).map((player, number) => {
    const seat = /** @type {Display} */ (display).seats[number];
    const active = display?.game?.turn === number;
    const props = {
      is: { active, away: seat.away, mine: display?.seat === number },
      "aria-current": active,
      "data-colour": seat.colour,
    };
    return { seat, player, props, number };
  });
}

/**
 * @param {ShownSeat} seat
 * @param {ShownPlayer} player
 */
function spoken(seat, player) {
  return `${player.spoken} ${seat.notes.join(", ")}`;
}
