// Starts the page, and opens what its link leads to.

import { showInTitle } from "./calls.js";
import { ignoreSlips } from "./double_tap.js";
import { ticketFor } from "./memory.js";
import { closeSheet, show, tell, warn } from "./screen.js";
import { message } from "./screens/door.js";
import { showHosting } from "./screens/hosting.js";
import { pause } from "./server.js";
import { Stay } from "./stay.js";
import { loadPrimer, primer, say } from "./words.js";

const KEY = /^[\w-]{22,64}$/;

/** @type {Stay | null} */
let stay = null;

function followLink() {
  stay?.end();
  stay = null;
  closeSheet();
  warn("");
  tell(null);
  showInTitle(false);
  const fields = new URLSearchParams(location.hash.slice(1));
  const [host, seat, invitation] = ["host", "seat", "invite"].map(
    (name) => fields.get(name)?.match(KEY)?.[0],
  );
  const table = fields.get("table")?.match(/^[a-z0-9]{1,24}$/)?.[0];
  if (host) showHosting(host);
  else if (table && seat) stay = new Stay(ticketFor({ table, seat }));
  else if (table && invitation) stay = new Stay(ticketFor({ table, invitation }));
  else show(() => message(say("noLink"), say("whyNoLink")));
}

function wake() {
  if (!document.hidden) stay?.visit.wake();
}

async function start() {
  while (!primer) await loadPrimer().catch(() => pause(1000));
  ignoreSlips();
  addEventListener("hashchange", followLink);
  addEventListener("online", wake);
  addEventListener("offline", () => stay?.visit.loseTouch());
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  followLink();
}

start();
