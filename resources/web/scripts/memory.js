// What this browser keeps: a ticket for each table, and a few settings.

/** @import {Draft} from "./table/draft.js" */
/**
 * @typedef {object} Ticket
 * @property {string} table
 * @property {string} [invitation]
 * @property {string} [seat]
 * @property {string} [host]
 * @property {string} [claim] With it, a request for a seat can be repeated.
 * @property {string} [claimant] The name in such a request, until it is answered.
 * @property {Draft} [draft]
 * @property {number} [used] When it was last written.
 */
/** @typedef {{name?: string, muted?: boolean, knowsRules?: boolean}} Settings */

const TICKET = "kunstwerk-1-table-";
const SETTINGS = "kunstwerk-1-settings";

/** @type {Settings} */
export const settings = read(SETTINGS) ?? {};

/** @param {Settings} changes */
export function remember(changes) {
  write(SETTINGS, Object.assign(settings, read(SETTINGS), changes));
}

/**
 * Returns a table's ticket with the keys of a link. A rematch has the keys of the table before it.
 * @param {Ticket} link
 * @returns {Ticket}
 */
export function ticketFor(link) {
  const earlier = tickets().find((own) => link.invitation && own.invitation === link.invitation);
  return { seat: earlier?.seat, host: earlier?.host, ...read(TICKET + link.table), ...link };
}

/**
 * Stores a change to a ticket, and leaves what another tab has stored. Returns whether it could.
 * @param {Ticket} ticket
 * @param {Partial<Ticket>} changes
 */
export function keep(ticket, changes) {
  Object.assign(ticket, changes);
  const stored = read(TICKET + ticket.table);
  return write(TICKET + ticket.table, { ...ticket, ...stored, ...changes, used: Date.now() });
}

/**
 * Returns all tickets, the latest first.
 * @returns {Ticket[]}
 */
export function tickets() {
  const names = unlessBlocked(() => Object.keys(localStorage)) ?? [];
  const found = names.filter((name) => name.startsWith(TICKET)).flatMap((name) => read(name) ?? []);
  return found.sort((one, other) => other.used - one.used);
}

/** @param {string} name */
function read(name) {
  return unlessBlocked(() => JSON.parse(localStorage.getItem(name) ?? "null"));
}

/**
 * @param {string} name
 * @param {object} value
 */
function write(name, value) {
  return unlessBlocked(() => localStorage.setItem(name, JSON.stringify(value))) !== null;
}

/**
 * Returns what the action gives, or null in a browser that is set to store nothing.
 * @template T
 * @param {() => T} action
 */
function unlessBlocked(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
