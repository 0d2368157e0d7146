// Calls a player to their turn with all that plain HTTP allows: the title, a buzz and a chime.

import { settings } from "./memory.js";
import { say } from "./words.js";

/** @type {AudioContext | undefined} */
let speaker;
let touched = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

/** @param {boolean} awaited */
export function showInTitle(awaited) {
  document.title = awaited ? `● ${say("yourTurn")} · Kunstwerk` : "Kunstwerk";
}

/**
 * Keeps the screen on. Browsers offer that only over HTTPS and on the server's own computer.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  const earlier = lock;
  // Hiding the page has released any earlier lock, so each call takes a new one.
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  earlier?.then((held) => held?.release());
}

export function callToTurn() {
  if (touched) navigator.vibrate?.([90, 70, 90]); // Before the first touch, it would be refused.
  sound("turn");
}

/** @param {"turn" | "unveiling"} name */
export async function sound(name) {
  const output = speaker;
  if (settings.muted || output?.state !== "running") return;
  const loading =
    sounds.get(name) ??
    fetch(`sounds/${name}.wav`).then(async (file) =>
      output.decodeAudioData(await file.arrayBuffer()),
    );
  sounds.set(name, loading);
  try {
    const voice = new AudioBufferSourceNode(output, { buffer: await loading });
    voice.connect(output.destination);
    voice.start();
  } catch {
    sounds.delete(name); // The next call loads it again.
  }
}

// A browser lets a page make sounds only from a touch on, and takes that back when it is locked.
addEventListener("click", () => {
  touched = true;
  if (settings.muted) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
});
