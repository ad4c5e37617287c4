/** The break after a concern: it covers the task until the learner chooses to go on. */
import { $ } from "./dom.js";
import { t } from "./screen.js";

const card = $("#paused");
const message = card.querySelector("p");

export function showPause(isPaused) {
  if (card.hidden !== isPaused) return;
  card.hidden = !isPaused;
  Object.assign(message, { textContent: isPaused ? t("paused_note") : "", lang: document.documentElement.lang });
  $(isPaused ? "#paused h1" : ".work > .card:not([hidden]) h1")?.focus();
}

export function showPrivately({ text, language }) {
  showPause(true);
  Object.assign(message, { textContent: text, lang: language });
  // A neighbour may be looking.
  $("#heard").hidden = true;
  $("#heard span").textContent = "";
}
