// Shows what has changed from one position to the next.

import { framed } from "../art/painting.js";
import { h } from "../dom.js";
import { say } from "../words.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = { duration: 380, easing: "ease-in-out" };

/**
 * Redraws, and lets each card glide from where it was. New ones come in from the box's side.
 * @param {() => void} redraw
 */
export function glide(redraw) {
  const before = STILL.matches ? null : new Map(cards().map(({ id, box }) => [id, box]));
  redraw();
  if (!before) return;
  for (const { element, id, box } of cards()) {
    const from = before.get(id);
    const [x, y] = from ? [from.x - box.x, from.y - box.y] : [box.width / 3, 0];
    if (!x && !y) continue;
    const start = { transform: `translate(${x}px, ${y}px)`, opacity: from ? 1 : 0, zIndex: 5 };
    element.animate([start, { transform: "none", opacity: 1, zIndex: 5 }], GLIDE);
  }
}

/**
 * @param {ShownGame} earlier
 * @param {ShownGame} game
 */
export function newPaintings(earlier, game) {
  return game.players.flatMap(({ paintings }, seat) =>
    paintings.slice(earlier.players[seat].paintings.length),
  );
}

/**
 * Returns the notice of the others' latest moves.
 * @param {string[]} lines
 * @param {ShownPainting | undefined} painting
 * @param {boolean} called Whether it is now this player's turn.
 */
export function report(lines, painting, called) {
  return [
    painting && framed(painting, { whole: false }),
    h(
      "span.lines",
      {},
      lines.map((line) => h("span", {}, line, " ")),
    ),
    called && h("b.call", {}, say("yourTurn")),
  ];
}

function cards() {
  return [...document.querySelectorAll("main [data-glides] .card")].map((element) => ({
    element,
    id: element.parentElement?.dataset.glides,
    box: element.getBoundingClientRect(),
  }));
}
