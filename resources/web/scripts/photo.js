// Sends a photo to the card editor. It is the whole script of photo.html.

const MOST_BYTES = 40 * 2 ** 20;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const line = /** @type {HTMLElement} */ (main.querySelector("p"));
const picture = /** @type {HTMLImageElement} */ (main.querySelector("img"));

/**
 * @param {"sending" | "sent" | "failed"} state
 * @param {string | undefined} words
 */
function show(state, words) {
  main.className = state;
  line.textContent = words ?? "";
}

/** @param {File} photo */
async function send(photo) {
  if (photo.size > MOST_BYTES) return show("failed", main.dataset.large);
  show("sending", main.dataset.sending);
  const key = new URLSearchParams(location.hash.slice(1)).get("photo");
  try {
    const headers = { Authorization: `Bearer ${key}` };
    const answer = await fetch("photo", { method: "POST", headers, body: photo });
    if (!answer.ok) return show("failed", (await answer.json()).error);
    picture.src = URL.createObjectURL(photo);
    show("sent", main.dataset.sent);
  } catch {
    show("failed", main.dataset.closed);
  }
}

for (const input of main.querySelectorAll("input")) {
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await send(input.files[0]);
    input.value = ""; // Otherwise the same photo could not be chosen again.
  });
}
// The next card's code differs only in its key, so a browser would not load the page anew.
addEventListener("hashchange", () => location.reload());
