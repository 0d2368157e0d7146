// Where a guest arrives: a name and one tap lead to a seat.

import { framed } from "../art/painting.js";
import { h } from "../dom.js";
import { remember, settings } from "../memory.js";
import { closeSheet, redraw } from "../screen.js";
import { primer, say, why } from "../words.js";

/** @import {Content} from "../dom.js" */
/** @import {Stay} from "../stay.js" */

let refusal = "";
let asking = false;

/**
 * Returns a screen with the game's name and a picture, above a sheet of paper.
 * @param {Content[]} content
 */
export function porch(...content) {
  const example = { stack: primer.example_stack, background: "reef" };
  return h(
    "div.porch",
    {},
    h("div.poster", {}, h("h1", {}, "Kunstwerk"), framed(example, { whole: false })),
    h("div.paper", {}, content),
  );
}

/** @param {string} heading */
export function message(heading, line = "") {
  return porch(h("h2", {}, heading), line && h("p", {}, line));
}

/**
 * @param {Stay} stay
 * @param {Display} display
 */
export function door(stay, display) {
  const watch = () => {
    stay.watching = true;
    redraw();
  };
  return porch(
    h("h2", {}, say("invited")),
    seatForm(stay, display),
    h("button.link.watch", { onclick: watch }, say("watch")),
  );
}

/**
 * Returns the form that takes a seat. A guest whom the host expects by name needs only the tap.
 * @param {Stay} stay
 * @param {Display} display
 */
export function seatForm(stay, { seats }) {
  /** @param {string} name */
  async function sitDown(name) {
    if (asking) return;
    [asking, refusal] = [true, ""];
    try {
      await stay.sitDown(name);
      remember({ name });
      closeSheet();
    } catch (failure) {
      refusal = why(failure);
    }
    asking = false;
    redraw();
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    sitDown(String(typed).trim());
  }

  const expected = seats.flatMap(({ expects }) => expects ?? []);
  const field = {
    name: "name",
    value: settings.name,
    required: true,
    pattern: ".*\\S.*",
    maxlength: primer.longest_name,
    autocomplete: "nickname",
    autocapitalize: "words",
    enterkeyhint: "go",
    dir: "auto",
  };
  return h(
    "form.seat-form",
    { onsubmit: submit },
    expected.map((name) =>
      h(
        "button.button.primary.expected",
        { key: name, onclick: () => sitDown(name) },
        say("joinAs", { name }),
      ),
    ),
    h("label.field", {}, say("yourName"), h("input", field)),
    h("p.refusal", { role: "alert" }, refusal),
    h("button.button.sit", { type: "submit", is: { primary: !expected.length } }, say("sitDown")),
  );
}
