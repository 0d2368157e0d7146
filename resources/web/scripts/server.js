// Sends a request to the server that this page came from.

const PATIENCE = 8000;

/** A request that has failed. Without an answer from our server, it has no message. */
export class Failure extends Error {
  /** @param {number} status */
  constructor(status, message = "") {
    super(message);
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return !this.message || this.status === 429 || this.status === 503;
  }
}

/**
 * Returns the answer, or null if it is empty. Throws a Failure.
 * @param {string} method
 * @param {string} path
 * @param {{key?: string, body?: object, patience?: number, call?: AbortController}} options
 * @returns {Promise<any>}
 */
export async function ask(method, path, options = {}) {
  const { key, body, patience = PATIENCE, call = new AbortController() } = options;
  const timer = setTimeout(() => call.abort(), patience);
  try {
    const answer = await fetch(`page/${path}`, {
      method,
      headers: key ? { Authorization: `Bearer ${key}` } : {},
      body: body && JSON.stringify(body),
      cache: "no-store",
      // Under the page's own policy, some browsers would send "null" as the Origin.
      referrerPolicy: "same-origin",
      signal: call.signal,
    });
    const content = answer.status === 204 ? null : await answer.json();
    if (!answer.ok) throw new Failure(answer.status, content.error);
    return content;
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(0);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
