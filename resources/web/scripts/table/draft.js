// The cards on the easel, as a value. Each function returns a new one.

/**
 * @typedef {object} Draft
 * @property {string[]} cards From bottom to top.
 * @property {string | null} turned
 * @property {string} background
 * @property {string} title
 */

export const LAYERS = 3;

/** @type {Draft} */
export const EMPTY = { cards: [], turned: null, background: "", title: "" };

/**
 * Returns the draft with other cards. One that leaves is turned back, and the last takes the title.
 * @param {Draft} draft
 * @param {string[]} cards
 * @returns {Draft}
 */
export function withCards(draft, cards) {
  const turned = cards.find((card) => card === draft.turned) ?? null;
  return { ...draft, cards, turned, title: cards.length || !draft.cards.length ? draft.title : "" };
}

/**
 * @param {Draft} draft
 * @param {string} card
 */
export function without(draft, card) {
  return withCards(
    draft,
    draft.cards.filter((own) => own !== card),
  );
}

/**
 * Inserts a card at a layer, or else on top. On a full easel, it replaces that layer.
 * @param {Draft} draft
 * @param {string} card
 */
export function inserting(draft, card, layer = LAYERS - 1) {
  const cards = draft.cards.filter((own) => own !== card);
  cards.splice(layer, Number(cards.length === LAYERS), card);
  return withCards(draft, cards);
}

/**
 * Returns the name under which the server sends a draft's preview.
 * @param {Draft} draft
 */
export function nameOfStack({ cards, turned }) {
  return cards.map((card) => (card === turned ? `~${card}` : card)).join();
}
