// Where the host's link leads: it sets up a table, or goes back to one.

import { icon } from "../art/signs.js";
import { h } from "../dom.js";
import { keep, tickets } from "../memory.js";
import { redraw, show } from "../screen.js";
import { ask, Failure } from "../server.js";
import { nameOf, primer, say, why } from "../words.js";
import { porch } from "./door.js";

/** @typedef {{id: number, name: string, computer: string, headStart: number}} Place */

const LEVELS = ["novice", "skilled", "master"];
const HEAD_STARTS = [5, 10];
const MOST_LISTED = 4;

/** @param {string} host The host's key. */
export function showHosting(host) {
  /** The place cards, each with an id that keeps its fields when another is removed. */
  let places = [0, 1].map(newPlace);
  /** @type {{href: string, names: string}[]} */
  const unfinished = [];
  let [refusal, opening] = ["", false];

  /** @param {SubmitEvent} event */
  async function open(event) {
    event.preventDefault();
    if (opening) return;
    // Without a name, the head start would go to whoever comes first.
    if (places.some(({ name, computer, headStart }) => headStart && !computer && !name)) {
      refusal = say("nameForHeadStart");
      return redraw();
    }
    opening = true;
    const body = wish(new FormData(/** @type {HTMLFormElement} */ (event.target)), places);
    try {
      const { table, invite } = await ask("POST", "tables", { key: host, body });
      const invitation = new URLSearchParams(new URL(invite).hash).get("invite") ?? "";
      keep({ table }, { invitation, host });
      location.assign(`#table=${table}&invite=${invitation}`);
    } catch (failure) {
      refusal =
        failure instanceof Failure && failure.status === 401 ? say("wrongHost") : why(failure);
      opening = false;
      redraw();
    }
  }

  /** @param {Place[]} changed */
  function seat(changed) {
    places = changed;
    redraw();
  }

  /**
   * @param {Place} place
   * @param {number} index
   */
  function placeCard(place, index) {
    const name = say("player", { number: index + 1 });
    const kinds = LEVELS.map((level) => [level, say("computerOfLevel", { level: nameOf(level) })]);
    const remove = {
      "aria-label": say("remove", { name }),
      onclick: () => seat(places.filter((own) => own !== place)),
    };
    return h(
      "div.place-card",
      { key: place.id, role: "group", "aria-label": name },
      select({ "aria-label": name }, [["", say("guest")], ...kinds], (computer) => {
        place.computer = computer;
      }),
      h("input", {
        "aria-label": say("anyName"),
        placeholder: say("name"),
        maxlength: primer.longest_name,
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
          place.name = target.value.trim();
          redraw();
        },
        autocomplete: "off",
        dir: "auto",
      }),
      places.length > 1 && h("button.round.remove", remove, icon("cross")),
    );
  }

  function view() {
    const add = () => seat([...places, newPlace(performance.now())]);
    const scenarios = primer.scenarios.map(({ id, name }) => [id, name]);
    return porch(
      unfinished.length > 0 && h("h2", {}, say("continue")),
      unfinished.map(({ href, names }) => h("a.button.unfinished", { href }, h("span", {}, names))),
      h(
        "form.hosting",
        { onsubmit: open },
        h("h2", {}, say("newGame")),
        places.map(placeCard),
        places.length === 1 && h("p.aside.alone", {}, say("alone")),
        places.length < primer.most_players &&
          h("button.link.add", { onclick: add }, "+ ", say("anotherPlayer")),
        h(
          "label.field",
          {},
          say("scoringCards"),
          select({ name: "scenario" }, [...scenarios, ["", say("atRandom")]]),
        ),
        h(
          "details",
          {},
          h("summary", {}, say("moreOptions")),
          option("commissions", say("commissions"), say("aboutCommissions")),
          option("mirror", say("mirror"), say("aboutMirror")),
          places.length > 1 && option("vincent", say("vincent"), say("aboutVincent")),
          places.map((place, index) => !place.computer && help(place, index)),
        ),
        h("p.refusal", { role: "alert" }, refusal),
        h("button.button.primary.open", { type: "submit" }, say("invite")),
      ),
    );
  }

  show(view);
  const own = tickets().filter((ticket) => ticket.host === host);
  for (const { table, invitation } of own.slice(0, MOST_LISTED)) {
    ask("GET", `tables/${table}/display`, { key: invitation }).then(
      (/** @type {Display} */ { seats, finale }) => {
        const names = seats.map((seat) => seat.name ?? seat.expects ?? say("freeSeat")).join(", ");
        if (!finale) unfinished.push({ href: `#table=${table}&invite=${invitation}`, names });
        redraw();
      },
      () => {}, // It has expired or was called off.
    );
  }
}

/**
 * @param {number} id
 * @returns {Place}
 */
function newPlace(id) {
  return { id, name: "", computer: "", headStart: 0 };
}

/**
 * Returns the request for a new table. One who is alone plays with Vincent.
 * @param {FormData} form
 * @param {Place[]} places
 */
function wish(form, places) {
  const players = places.map(({ id, name, computer, headStart }) => {
    if (computer) return { name: name || null, computer };
    const switched_off = ["arrangement", "hint"].filter((help) => !form.has(`${help}-${id}`));
    return { expects: name || null, head_start: headStart, switched_off };
  });
  return {
    players,
    start: null,
    scenario: form.get("scenario") || null,
    commissions: form.has("commissions"),
    mirror: form.has("mirror"),
    vincent: form.has("vincent") || places.length === 1,
  };
}

/**
 * @param {Place} place
 * @param {number} index
 */
function help(place, index) {
  const starts = HEAD_STARTS.map((points) => [
    `${points}`,
    say("headStartOf", { points: `+${points}` }),
  ]);
  return h(
    "fieldset",
    { key: place.id },
    h("legend", { dir: "auto" }, place.name || say("player", { number: index + 1 })),
    option(`arrangement-${place.id}`, say("arrange"), "", true),
    option(`hint-${place.id}`, say("hints"), "", true),
    select({ "aria-label": say("headStart") }, [["0", say("noHeadStart")], ...starts], (points) => {
      place.headStart = Number(points);
    }),
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} about
 */
function option(name, label, about, checked = false) {
  const words = h("span", {}, label, about && h("small", {}, about));
  return h("label.check", {}, h("input", { type: "checkbox", name, checked }), words);
}

/**
 * @param {object} props
 * @param {string[][]} options Each has its value and its label. The first is chosen.
 * @param {(value: string) => void} [choose]
 */
function select(props, options, choose) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    choose?.(target.value);
    redraw();
  };
  return h(
    "select",
    { ...props, onchange },
    options.map(([value, label]) => h("option", { value }, label)),
  );
}
