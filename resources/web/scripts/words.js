// The page's texts, which the server takes from the game's catalogues.

import { ask, Failure } from "./server.js";

/** @type {Primer} */
export let primer;

export async function loadPrimer() {
  primer = await ask("GET", "primer");
  document.documentElement.lang = primer.language;
}

/**
 * Returns a text with its braces filled in.
 * @param {Word} word
 * @param {Record<string, string | number>} values
 */
export function say(word, values = {}) {
  return primer.words[word].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Returns a text whose key is worked out, such as the name of a symbol.
 * @param {string} key
 */
export function nameOf(key) {
  return primer.words[key];
}

/** @param {number} points */
export function gain(points) {
  return points ? `+${points}` : "0";
}

/**
 * Words why a request has failed.
 * @param {unknown} failure
 */
export function why(failure) {
  if (failure instanceof Failure && failure.status === 401) return say("whyGone");
  return (failure instanceof Error && failure.message) || say("noAnswer");
}
