// The easel: the painting, its three layers, and what it would earn.

import { motif, swatches } from "../art/card.js";
import { framed, sharpPictures } from "../art/painting.js";
import { awardRow, legend } from "../art/scoring.js";
import { icon, picture, sign } from "../art/signs.js";
import { h } from "../dom.js";
import { closeSheet, openSheet, redraw } from "../screen.js";
import { titleInput } from "../screens/close_up.js";
import { gain, nameOf, say } from "../words.js";
import { LAYERS, nameOfStack } from "./draft.js";
import { part } from "./pace.js";

/** @import {Play} from "./play.js" */
/** @typedef {(StackPreview & ShownOutcome) | undefined} Preview */

/** @type {ShownStack} */
const BLANK = { motifs: [], face: [], title: "" };
const LARGE = matchMedia("(min-width: 600px) and (min-height: 560px)");

/**
 * The latest preview. It stays in view, faintly, while the next is on its way.
 * @type {WeakMap<Play, Preview>}
 */
const latest = new WeakMap();

/**
 * @param {Play} play
 * @param {Preview} preview
 */
export function easel(play, preview) {
  if (preview) latest.set(play, preview);
  const { background, title } = play.shown;
  const causes = [latest.get(play)?.stack, background, title, LARGE.matches];
  const stacked = [play.game, nameOfStack(play.shown), play.previews.arrivals];
  // The layers come first, as they are under the finger.
  const rack = part("layers", [...stacked, play.held?.card, play.chosen, play.awaitsLayer], () =>
    layers(play, preview),
  );
  const canvas = part("painting", [...causes, sharpPictures()], () =>
    painting(play, LARGE.matches),
  );
  const total = preview ? gain(preview.total) : "…";
  return h(
    "section.easel",
    { "aria-label": say("easel"), "data-zone": "easel", is: { pending: !preview } },
    h(
      "div.stand",
      {},
      h(
        "button.on-stand",
        { "aria-label": say("titleAndBackground"), onclick: () => openSheet(styling(play)) },
        canvas,
        !play.shown.cards.length && h("span.invite", {}, say("emptyEasel")),
        h("span.pencil", {}, icon("pencil")),
      ),
      h("p.total", { role: "status" }, h("i", {}, say("total"), " "), h("b", {}, total)),
    ),
    rack,
    part("awards", [play, ...causes], () =>
      h("button.awards", { onclick: () => openSheet(earnings(play)) }, rows(play)),
    ),
  );
}

/**
 * @param {Play} play
 * @param {boolean} sharp
 */
function painting(play, sharp) {
  const { stack = BLANK, commission } = latest.get(play) ?? {};
  const { background, title } = play.shown;
  const titled = { ...stack, title: stack.title && (title || stack.title) };
  return framed({ stack: titled, background, sealed: !!commission?.points }, { sharp });
}

/** @param {Play} play */
function rows(play) {
  const { awards = [], commission } = latest.get(play) ?? {};
  return [awards.map(awardRow), commission && awardRow(commission), !awards.length && "…"];
}

/**
 * @param {Play} play
 * @param {Preview} preview
 */
function layers(play, preview) {
  const swaps = [1, 0].map((lower) =>
    h(
      `button.round.swap.swap-${lower}`,
      {
        "aria-label": nameOf(`swap${lower}`),
        disabled: play.shown.cards.length < lower + 2,
        onclick: () => play.swap(lower),
      },
      icon("swap"),
    ),
  );
  const downwards = Array.from({ length: LAYERS }, (_, row) => LAYERS - 1 - row);
  const offered = play.held?.card ?? (play.awaitsLayer ? play.chosen : null);
  return h(
    "div.layers",
    { is: { open: offered } },
    downwards.map((at) => layer(play, preview, at)),
    offered ? downwards.map((at) => landing(play, offered, at)) : swaps,
  );
}

/**
 * Returns the total that a card would bring on a layer.
 * @param {Play} play
 * @param {string} card
 * @param {number} at
 */
function landing(play, card, at) {
  const total = play.preview(play.laying(card, at))?.total;
  return h(
    "b.landing-total",
    { style: { "--row": LAYERS - 1 - at } },
    total === undefined ? "…" : gain(total),
  );
}

/**
 * @param {Play} play
 * @param {Preview} preview
 * @param {number} at
 */
function layer(play, preview, at) {
  const card = play.cardOf(play.shown.cards[at]);
  const name = nameOf(`layer${at}`);
  const onclick = () => play.tapLayer(at);
  const aim = play.held && h("span.aim");
  if (!card) {
    const slot = h("button.slot", { "aria-label": name, onclick }, nameOf(`slot${at}`));
    return h("div.layer", { key: at, "data-zone": at }, slot, aim);
  }
  const { face, hidden, spoken } = preview?.layers[at] ?? { ...card, hidden: [] };
  const [trial, turned] = [play.offerOf(card.id), play.shown.turned === card.id];
  const emblem = h("span.emblem", { is: { turned } }, motif(card));
  const mirror = {
    "aria-label": `${card.title}: ${say("turnOver")}`,
    "aria-pressed": turned,
    onclick: () => play.turnOver(card.id),
  };
  return h(
    "div.layer",
    {
      key: at,
      "data-zone": at,
      "data-card": card.id,
      "data-from": "easel",
      is: { occupied: true, trial, lifted: play.held?.card === card.id },
    },
    play.easel.mirror && h("button.turn", mirror, emblem, icon("mirror")),
    h(
      "button.slot",
      { "aria-label": `${name}: ${spoken} ${trial ? say("onTrial") : ""}`, onclick },
      !play.easel.mirror && emblem,
      swatches(face, hidden),
    ),
    trial && h("small.on-trial", { "aria-hidden": true }, say("onTrial")),
    aim,
  );
}

/**
 * Returns the sheet with each row in full.
 * @param {Play} play
 */
function earnings(play) {
  return () => ({
    heading: say("whatItEarns"),
    body: [h("div.awards", {}, rows(play)), h("p.aside", {}, say("aboutBonus")), legend()],
  });
}

/**
 * Returns the sheet on which a painter chooses the background and gives a title.
 * @param {Play} play
 */
function styling(play) {
  let all = false;
  const showAll = () => {
    all = true;
    redraw();
  };
  return () => {
    if (!play.game.easel) return null;
    const { backgrounds, own_backgrounds: own } = play.easel;
    const shown = backgrounds.filter(({ id }, n) => all || n < own || id === play.draft.background);
    const choices = shown.map(({ id, name, subject }) =>
      h(
        "button.background",
        {
          key: id,
          "aria-label": [say("background", { name }), subject && nameOf(subject)].join(" "),
          "aria-pressed": id === play.draft.background,
          onclick: () => play.change({ background: id }),
        },
        picture("view", `small/backgrounds/${id}`, { loading: "lazy" }),
        subject && sign(subject),
      ),
    );
    const more = { "aria-label": say("moreBackgrounds"), onclick: showAll };
    const preview = play.preview();
    return {
      heading: say("titleAndBackground"),
      kind: "styling",
      body: [
        painting(play, true),
        h(
          "div.backgrounds",
          {},
          choices,
          shown.length < backgrounds.length && h("button.background.more", more, "+"),
        ),
        preview?.commission && h("div.awards", {}, awardRow(preview.commission)),
        h(
          "label.field",
          {},
          say("ownTitle"),
          titleInput(
            play.draft.title,
            preview?.stack.title,
            (title) => play.change({ title }),
            "oninput",
          ),
        ),
      ],
      foot: h("button.button.primary", { onclick: closeSheet }, say("done")),
    };
  };
}
