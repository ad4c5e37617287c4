/** Keeps the second half of a double tap from answering a task that the learner has not seen. */
import { $ } from "./dom.js";

const DOUBLE_TAP_MS = 500;
// A turn that a dying node loses is never answered.
export const LOST_AFTER_MS = 20_000;
const GUARDED = "#choices button, [data-action=skip]";
const timers = new Map();

function hold(reason, ms) {
  clearTimeout(timers.get(reason));
  if (ms) timers.set(reason, setTimeout(hold, ms, reason, 0));
  else timers.delete(reason);
  // A button that is really disabled would lose the keyboard's focus.
  for (const button of document.querySelectorAll(GUARDED)) button.ariaDisabled = timers.size > 0;
}

export const holdTapsBriefly = () => hold("double tap", DOUBLE_TAP_MS);
export const holdTapsFor = (ms) => hold("feedback", ms);
export const releaseTaps = () => hold("reply", 0);

export function holdTapsUntilReply() {
  holdTapsBriefly();
  hold("reply", LOST_AFTER_MS);
}

$("#working").addEventListener("click", (click) => timers.size && click.target.closest(GUARDED) && click.stopPropagation(), { capture: true });
