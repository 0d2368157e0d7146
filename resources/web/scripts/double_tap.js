// Ignores the second half of a double tap if the first has brought another control under the finger.

const TIME = 450;
const REACH = 30; // In pixels.

/** @type {{event: MouseEvent, control: Element | null} | undefined} */
let last;

export function ignoreSlips() {
  addEventListener("click", check, true);
}

/** @param {MouseEvent} event */
function check(event) {
  if (!event.detail || !(event.target instanceof Element)) return; // It is a key.
  const control = event.target.closest("label") ?? event.target.closest("button, a, dialog");
  const again =
    last &&
    event.timeStamp - last.event.timeStamp < TIME &&
    Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < REACH;
  if (last && again && control !== last.control) {
    event.stopImmediatePropagation();
    event.preventDefault();
    last.event = event;
  } else last = { event, control };
}
