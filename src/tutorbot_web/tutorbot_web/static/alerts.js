/** Keeps the pupils who may need help at the top of every staff page. */
import { $, element, pageOf } from "./dom.js";

const REFRESH_MS = 1000;
const TITLE = document.title;
let shown = $("#alerts").outerHTML;

function announce() {
  const count = document.querySelectorAll("#alerts .concern").length;
  const text = `${count} ${count === 1 ? "pupil" : "pupils"} may need help`;
  // The header stays in view, and the title shows from another tab.
  Object.assign($("#alarm"), { hidden: !count, textContent: text });
  document.title = count ? `⚠ ${text} · ${TITLE}` : TITLE;
}

async function refresh() {
  const response = await fetch("/teacher/concerns").catch(() => null);
  const isSignedOut = response?.redirected;
  const fresh = response?.ok && (await pageOf(response).catch(() => null))?.querySelector("#alerts");
  if (!fresh) {
    const why = isSignedOut ? "you are signed out" : "the robot cannot be reached";
    const notice = element("p", { id: "unchecked", className: "notice problem" }, `Concerns cannot be checked just now, since ${why}.`);
    if (isSignedOut) for (const words of document.querySelectorAll("#alerts details")) words.remove();
    if (!$("#unchecked")) $("#alerts").prepend(notice);
    shown = "";
  } else if (fresh.outerHTML !== shown) {
    shown = fresh.outerHTML;
    // What was waiting still is, although the records cannot say so.
    if (fresh.querySelector("#unchecked")) fresh.append(...document.querySelectorAll("#alerts [id^=concern-]"));
    for (const read of document.querySelectorAll("#alerts details[open]")) {
      fresh.querySelector(`#${read.parentElement.id} details`)?.setAttribute("open", "");
    }
    $("#alerts").replaceWith(fresh);
    announce();
  }
}

async function keepFresh() {
  await refresh();
  setTimeout(keepFresh, REFRESH_MS);
}

// Leaving the page would lose a lesson that the teacher is editing.
$("#alerts").parentElement.addEventListener("submit", async (submission) => {
  submission.preventDefault();
  const { target: form } = submission;
  await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)), redirect: "manual" }).catch(() => null);
  await refresh();
});

announce();
setTimeout(keepFresh, REFRESH_MS);
