// The secret vote for the audience award. Pictures have no names or points, as only taste counts.

import { framed } from "../art/painting.js";
import { piece } from "../art/signs.js";
import { h } from "../dom.js";
import { closeSheet, redraw, tell } from "../screen.js";
import { say } from "../words.js";

/** @import {Stay} from "../stay.js" */

/** @param {Stay} stay */
export function voteSheet(stay) {
  /** @type {{painting: ShownPainting, among: number} | null} */
  let marked = null;

  /**
   * @param {object | string} choice
   * @param {number} among
   */
  function send(choice, among) {
    marked = null;
    redraw();
    stay.send("/votes", { choice, among });
  }

  /**
   * @param {ShownPainting} painting
   * @param {number} among
   */
  function nominee(painting, among) {
    const { seat, number, stack } = painting;
    const mark = () => {
      if (seat === stay.display?.seat) return tell(say("notYourOwn"));
      marked = { painting, among };
      redraw();
    };
    const pressed = marked?.painting.seat === seat && marked.painting.number === number;
    const content = [
      framed(painting, { whole: false, sharp: among < 4 }),
      h("i", { dir: "auto" }, stack.title),
    ];
    if (stay.display?.seat === null) return h("div.nominee", {}, content);
    return h(
      "button.nominee",
      { key: `${seat} ${number}`, "aria-pressed": pressed, onclick: mark },
      content,
    );
  }

  /** @param {ShownVote} vote */
  function buttons({ stage, among, can_count }) {
    if (stay.display?.seat === null) return null;
    if (marked) {
      const { seat: player, number: painting, stack } = marked.painting;
      const label = say(stage === "tied" ? "giveAward" : "voteFor", { title: stack.title });
      return h(
        "button.button.primary.cast",
        { onclick: () => send({ player, painting }, among) },
        label,
      );
    }
    if (stage === "tied")
      return h("button.button.lots", { onclick: () => send("lots", among) }, say("drawLots"));
    const count = { onclick: () => send("count", among) };
    return can_count && h("button.button.count-without", count, say("countWithout"));
  }

  return () => {
    const { finale, game } = stay.display ?? {};
    if (!finale?.vote || !game) return null;
    const { stage, heading, line, pictures, among } = finale.vote;
    const paintings = pictures.map(([seat, number]) => game.players[seat].paintings[number]);
    if (marked?.among !== among || !paintings.length) marked = null;
    if (stage === "decided") {
      const [winner] = paintings;
      const plaque = [
        h("h3", { dir: "auto" }, winner.stack.title),
        h("p.by", {}, winner.by),
        line && h("p", {}, line),
      ];
      return {
        heading,
        kind: "dark close-up vote decided",
        body: [
          framed(winner, { whole: false, sharp: true }),
          h("div.beside", {}, h("div.plaque", {}, plaque)),
        ],
        foot: h("button.button.primary.done", { onclick: closeSheet }, say("done")),
      };
    }
    return {
      heading,
      kind: `dark vote ${stage}`,
      body: [
        stage === "waiting" && piece("award"),
        h("p", { role: "status" }, line),
        h(
          "div.nominees",
          {},
          paintings.map((painting) => nominee(painting, among)),
        ),
      ],
      foot: buttons(finale.vote),
    };
  };
}
