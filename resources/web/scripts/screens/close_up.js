// A finished painting from close up, where its painter can name it and anybody can save it.

import { framed } from "../art/painting.js";
import { poster } from "../art/poster.js";
import { awardRow } from "../art/scoring.js";
import { icon } from "../art/signs.js";
import { h } from "../dom.js";
import { closeSheet, redraw, tell } from "../screen.js";
import { pause } from "../server.js";
import { primer, say } from "../words.js";

/** @import {Stay} from "../stay.js" */

const DOWNLOAD_TIME = 60_000;

/**
 * Returns the sheet. It follows the painting, which may be renamed or win the award meanwhile.
 * @param {Stay} stay
 * @param {ShownPainting} place
 */
export function closeUp(stay, { seat, number }) {
  let [whole, saving] = [true, false];

  /** @type {Promise<unknown> | undefined} */
  let renaming;
  const current = () => stay.display?.game?.players[seat].paintings[number];

  async function save() {
    if (saving) return;
    saving = true;
    redraw();
    try {
      await renaming;
      const painting = /** @type {ShownPainting} */ (current());
      const href = URL.createObjectURL(await poster(painting, whole));
      Object.assign(document.createElement("a"), { href, download: painting.file }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
    } catch {
      tell(say("noAnswer"));
    }
    saving = false;
    redraw();
  }

  function toggle() {
    whole = !whole;
    redraw();
  }

  /** @param {string} title */
  function rename(title) {
    renaming = stay
      .send("/titles", { painting: number, title: title || null })
      .then(async (made) => {
        for (let tries = 0; made && tries < 50 && current()?.own_title !== title; tries++)
          await pause(100);
      });
  }

  return () => {
    const painting = current();
    if (!painting) return null;
    return {
      heading: painting.stack.title,
      // Up there, neither a long plaque nor a phone's keyboard can hide the field.
      editor:
        seat === stay.display?.seat &&
        h(
          "label.own-title",
          {},
          titleInput(painting.own_title, painting.stack.title, rename, "onchange"),
          icon("pencil"),
        ),
      kind: "dark close-up",
      body: [
        framed(painting, { whole, sharp: true }),
        h(
          "div.beside",
          {},
          plaque(painting),
          h(
            "label.check",
            {},
            h("input", { type: "checkbox", checked: whole, onchange: toggle }),
            say("withSwatches"),
          ),
        ),
      ],
      foot: [
        h("button.button.save", { onclick: save }, say(saving ? "oneMoment" : "save")),
        h("button.button.primary.done", { onclick: closeSheet }, say("done")),
      ],
    };
  };
}

/** @param {ShownPainting} painting */
export function plaque({ stack, by, earned, points }) {
  return h(
    "div.plaque",
    {},
    h("h3", { dir: "auto" }, stack.title),
    h("p.by", {}, by),
    h("div.awards", {}, earned.map(awardRow)),
    h("p.sum", {}, points),
  );
}

/**
 * Returns the field for a painter's own title, which hands on one clean line.
 * @param {string} value
 * @param {string | undefined} placeholder
 * @param {(title: string) => void} give
 * @param {"onchange" | "oninput"} when
 */
export function titleInput(value, placeholder, give, when) {
  /** @param {{target: HTMLInputElement}} event */
  function handOn({ target }) {
    const line = target.value.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
    give(/[^\p{M}\p{Z}\p{Cf}]/u.test(line) ? line : "");
  }

  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  const onkeyup = ({ key, target }) => key === "Enter" && target.blur();
  const field = {
    "aria-label": say("ownTitle"),
    value,
    placeholder,
    maxlength: primer.longest_title,
    dir: "auto",
    enterkeyhint: "done",
  };
  return h("input", { ...field, [when]: handOn, onkeyup });
}
