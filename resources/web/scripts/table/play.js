// What this device's player is doing: the easel, the card that is chosen or held, and their moves.

import { keep } from "../memory.js";
import { advise, redraw, tell } from "../screen.js";
import { primer, say, why } from "../words.js";
import { EMPTY, inserting, LAYERS, withCards, without } from "./draft.js";
import { watchDrags } from "./drag.js";
import { redrawInSteps } from "./pace.js";
import { Previews, trialQuery } from "./previews.js";

/** @import {Stay} from "../stay.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Drag} from "./drag.js" */

const THINKING_TIME = 120_000;

export class Play {
  previews = new Previews();
  /**
   * A market card that awaits its confirmation, or a hand's card that awaits its layer.
   * @type {string | null}
   */
  chosen = null;
  awaitsLayer = false;
  /** @type {Drag | null} */
  held = null;
  /** The help that is being asked for, or "". */
  asking = "";
  /** The number of the move that is on its way, or 0. */
  #sent = 0;

  /** @param {Stay} stay */
  constructor(stay) {
    this.stay = stay;
    /** @type {Draft} */
    this.draft = { ...EMPTY, ...stay.ticket.draft };
    this.end = watchDrags(this);
  }

  // These four are there for as long as the table is shown.
  get game() {
    return /** @type {ShownGame} */ (this.stay.display?.game);
  }

  get seat() {
    return this.stay.display?.seat ?? 0;
  }

  get easel() {
    return /** @type {ShownEasel} */ (this.game.easel);
  }

  get player() {
    return this.game.players[this.seat];
  }

  get sending() {
    return this.#sent > 0;
  }

  get mayMove() {
    return this.game.turn === this.seat && !this.sending && !this.stay.visit.trouble;
  }

  /** The draft that the easel shows, with a held card where the finger rests. */
  get shown() {
    return this.held ? this.#landing(this.held.card, this.held.rest) : this.draft;
  }

  /** Fits the easel to a new position. */
  follow() {
    if ((this.stay.display?.game?.log.length ?? 0) >= this.#sent) this.#sent = 0;
    if (!this.stay.display?.game?.easel) return;
    const { backgrounds, basis } = this.easel;
    const background = backgrounds.find(({ id }) => id === this.draft.background) ?? backgrounds[0];
    const cards = this.draft.cards.filter((card) => this.cardOf(card));
    this.draft = { ...withCards(this.draft, cards), background: background.id };
    if (this.chosen && !this.cardOf(this.chosen)) this.chosen = null;
    this.previews.follow(basis, this.player);
    // While the others move, a market card's previews are only asked for at its first touch.
    const ahead = this.game.turn === this.seat ? this.game.market : [];
    this.previews.fetchAhead(
      this.stay.visit,
      ahead.map(({ card }) => card.id),
    );
  }

  /** @param {string | null} id */
  offerOf(id) {
    return this.game.market.find((offer) => offer.card.id === id);
  }

  /** @param {string} id */
  cardOf(id) {
    return this.player.hand.find((card) => card.id === id) ?? this.offerOf(id)?.card;
  }

  /** Returns the market cards on the easel, the cheapest first. */
  trials(draft = this.draft) {
    return this.game.market.map(({ card }) => card.id).filter((id) => draft.cards.includes(id));
  }

  /**
   * Gets the previews that a card may soon be part of.
   * @param {string} card
   */
  prepare(card) {
    if (!this.offerOf(card)) return;
    const others = this.trials().filter((own) => own !== card);
    for (const trials of [[card], ...others.map((own) => [own, card])]) {
      this.previews.fetch(this.stay.visit, trials);
    }
  }

  /** Returns the preview of what the easel shows, or nothing while it is on its way. */
  preview(draft = this.shown) {
    const preview = this.previews.of(draft);
    if (!preview) this.previews.fetch(this.stay.visit, this.trials(draft));
    return (
      preview && { ...preview, ...(preview.outcomes[draft.background] ?? preview.outcomes[""]) }
    );
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    this.draft = { ...this.draft, ...changes };
    // The next frame does not wait for the storage.
    setTimeout(() => keep(this.stay.ticket, { draft: this.draft }));
    this.chosen = null;
    redrawInSteps();
  }

  /** @param {string | null} card */
  choose(card) {
    this.chosen = card;
    if (card) this.prepare(card);
    redraw();
  }

  /**
   * Lays a card on the easel. If that is full and no layer is given, it asks for one.
   * @param {string} card
   * @param {number} [layer]
   */
  lay(card, layer) {
    const full = this.draft.cards.length === LAYERS && !this.draft.cards.includes(card);
    this.awaitsLayer = full && layer === undefined;
    if (this.awaitsLayer) this.choose(card);
    else this.change(this.laying(card, layer));
  }

  /** @param {string} card */
  tapCard(card) {
    if (card === this.chosen) this.choose(null);
    else if (this.offerOf(card)) {
      this.awaitsLayer = false;
      this.choose(card);
    } else if (this.draft.cards.includes(card)) this.change(without(this.draft, card));
    else this.lay(card);
  }

  /** @param {number} layer */
  tapLayer(layer) {
    const card = this.draft.cards[layer];
    if (this.chosen) this.lay(this.chosen, layer);
    else if (card) this.change(without(this.draft, card));
  }

  /** @param {number} lower */
  swap(lower) {
    this.change(inserting(this.draft, this.draft.cards[lower], lower + 1));
  }

  /** @param {string} card */
  turnOver(card) {
    this.change({ turned: this.draft.turned === card ? null : card });
    if (this.draft.turned) tell(say(this.easel.can_pay_for_mirror ? "turningCosts" : "cannotPay"));
  }

  /**
   * Ends a drag. Only a deliberate one takes a card, since a swipe may be meant to scroll.
   * @param {Drag} drag
   */
  drop({ card, zone, deliberate, from }) {
    const [landed, offer] = [this.#landing(card, zone), this.offerOf(card)];
    this.held = null;
    if (!(offer && zone === "hand" && from === "market")) return this.change(landed);
    this.awaitsLayer = false;
    this.choose(card);
    if (deliberate) this.take(offer);
  }

  /** @param {ShownOffer} offer */
  take(offer) {
    if (offer.objection) tell(offer.objection);
    else this.#move({ take: this.game.market.indexOf(offer) });
  }

  finish() {
    const { cards, turned, background, title } = this.draft;
    this.#move({ paint: cards, mirrored: turned, background, title: title || null });
  }

  async arrange() {
    const { background, turned, cards } = this.draft;
    const path = `/arrangement?background=${background}&${trialQuery(this.trials())}`;
    const best = await this.#askFor("arrangement", "GET", path);
    if (!best) return;
    const asGood = cards.length === LAYERS && this.preview(this.draft)?.total === best.points;
    if (asGood && (best.turned || !turned)) tell(best.words);
    else this.#layOut(best);
  }

  async hint() {
    if (!this.mayMove) return tell(this.#whyNotNow());
    const advice = await this.#askFor("hint", "POST", "/hint");
    if (!advice) return;
    this.awaitsLayer = false;
    if (advice.take) this.choose(advice.take);
    else this.#layOut(advice);
    advise(advice.words);
  }

  /**
   * Asks for help. It is of no use if a move is made meanwhile.
   * @param {string} help
   * @param {string} method
   * @param {string} path
   * @returns {Promise<ShownAdvice | undefined>}
   */
  async #askFor(help, method, path) {
    if (this.asking) return;
    const moves = this.game.log.length;
    this.asking = help;
    redraw();
    const answer = await this.stay.visit
      .ask(method, path, { patience: help === "hint" ? THINKING_TIME : undefined })
      .catch((failure) => tell(why(failure)));
    this.asking = "";
    redraw();
    return this.game.log.length === moves && this.game.easel ? answer : undefined;
  }

  /** @param {ShownAdvice} suggestion */
  #layOut({ cards, turned, background }) {
    this.change({ cards, turned, background: background ?? this.draft.background });
  }

  /** @param {object} move */
  async #move(move) {
    if (!this.mayMove) return tell(this.#whyNotNow());
    this.#sent = this.game.log.length + 1;
    this.choose(null);
    if (await this.stay.send("/moves", { number: this.#sent, move })) return;
    this.#sent = 0;
    redraw();
  }

  /**
   * Returns the draft as it would be if a card were dropped in a zone.
   * @param {string} card
   * @param {string | undefined} zone
   */
  #landing(card, zone) {
    if (!zone) return this.draft;
    if (zone === "hand") return without(this.draft, card);
    if (zone !== "easel") return this.laying(card, Number(zone));
    return this.draft.cards.includes(card) ? this.draft : this.laying(card);
  }

  #whyNotNow() {
    return this.stay.visit.trouble || (this.sending ? say("sending") : this.game.status);
  }

  /**
   * Returns the draft with a card laid. One market card too many takes another one's place.
   * @param {string} card
   * @param {number} [layer]
   */
  laying(card, layer) {
    const draft = inserting(this.draft, card, layer);
    const trials = this.trials(draft);
    if (trials.length <= primer.most_on_trial) return draft;
    return without(draft, draft.cards.find((own) => own !== card) ?? card);
  }
}
