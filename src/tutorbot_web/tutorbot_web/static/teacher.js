import { $, element, pageOf } from "./dom.js";

const REFRESH_MS = 3000;

const notice = ({ message }) => element("p", { className: "notice problem" }, message);

/** A failure is thrown, in words for the teacher. */
async function ask(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The robot cannot be reached.");
  });
  if (new URL(response.url).pathname === "/login") throw new Error("You are signed out. Reload the page to sign in.");
  if (response.ok && !response.redirected) return response;
  // A form that fails leads to an ordinary page, with an alert on it.
  const alert = (await pageOf(response)).querySelector("[role=alert]");
  if (alert || !response.ok) throw new Error(alert?.textContent ?? "That did not work.");
}

/** Only what has changed is replaced, so that ticks and the keyboard's focus stay. */
function update(shown, fresh) {
  if (shown.innerHTML === fresh.innerHTML) return;
  const hadFocus = shown.contains(document.activeElement);
  shown.replaceChildren(...fresh.childNodes);
  if (hadFocus) shown.querySelector("a, button, input")?.focus();
}

function updateRows(body, rows) {
  for (const row of [...body.rows]) if (!rows.some(({ id }) => id === row.id)) row.remove();
  rows.forEach((fresh, at) => {
    const row = document.getElementById(fresh.id) ?? fresh;
    if (body.rows[at] !== row) body.insertBefore(row, body.rows[at] ?? null);
    [...row.cells].forEach((cell, column) => update(cell, fresh.cells[column]));
  });
}

async function refresh(table) {
  const problem = $("#live-problem");
  try {
    const fresh = await pageOf(await ask(table.dataset.from));
    updateRows(table.tBodies[0], [...fresh.querySelectorAll("#class tbody tr")]);
    for (const part of document.querySelectorAll("[data-live]")) update(part, fresh.getElementById(part.id));
    problem.replaceChildren();
  } catch (error) {
    const message = `This list is out of date. ${error.message}`;
    if (problem.textContent !== message) problem.replaceChildren(notice({ message }));
  }
  setTimeout(refresh, REFRESH_MS, table);
}

function vetoable(sentence) {
  const [text, button] = [element("span", {}, sentence), element("button", { ariaLabel: `Veto ${sentence}` }, "Veto")];
  button.onclick = async () => {
    $("#previewed .notice")?.remove();
    try {
      await ask("/teacher/veto", { method: "POST", body: new URLSearchParams({ sentence }) });
    } catch (error) {
      return button.parentElement.after(notice(error));
    }
    text.replaceChildren(element("del", {}, sentence));
    Object.assign(button, { textContent: "Vetoed", disabled: true });
  };
  return element("div", { className: "sentence" }, text, button);
}

/** A list is stored only by the button that comes with its preview. */
function previewFirst(form) {
  const shown = form.querySelector(".preview");
  let latest;
  async function preview() {
    const body = (latest = new FormData(form));
    const ticked = document.activeElement.name === "same" && document.activeElement.value;
    const parts = await ask(form.action, { method: "POST", body })
      .then(async (response) => (await pageOf(response)).querySelector(".preview").childNodes)
      .catch((error) => [notice(error)]);
    if (body !== latest) return;
    shown.replaceChildren(...parts);
    if (ticked) shown.querySelector(`[value="${ticked}"]`)?.focus();
  }
  form.onsubmit = (submission) => {
    if (shown.contains(submission.submitter)) return;
    submission.preventDefault();
    shown.replaceChildren(element("p", {}, "Reading…"));
    preview();
  };
  form.oninput = ({ target }) => {
    if (shown.contains(target)) return preview();
    latest = null;
    shown.replaceChildren();
  };
}

function warnBeforeLosing(form) {
  let isUnsaved = "unsaved" in form.dataset;
  form.oninput = () => (isUnsaved = true);
  form.onsubmit = () => void (isUnsaved = false);
  addEventListener("beforeunload", (leaving) => isUnsaved && leaving.preventDefault());
}

function addRow({ target }) {
  const row = target.previousElementSibling.cloneNode(true);
  for (const input of row.querySelectorAll("input")) input.value = "";
  target.before(row);
  row.querySelector("input").focus();
}

for (const button of document.querySelectorAll(".another")) button.onclick = addRow;
document.querySelectorAll("#editor").forEach(warnBeforeLosing);
document.querySelectorAll(".previewed").forEach(previewFirst);
if ($("#class")) setTimeout(refresh, REFRESH_MS, $("#class"));
$("#print")?.addEventListener("click", () => print());
$("#everyone")?.addEventListener("change", ({ target }) => {
  for (const box of document.getElementsByName("learners")) box.checked = target.checked;
});
// Enter would press the form's first button, which assigns.
$("#new-class")?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  $("#move").click();
});
$("#preview")?.addEventListener("click", async ({ target }) => {
  $("#previewed").replaceChildren(element("p", {}, "Writing…"));
  try {
    const sentences = await (await ask(target.dataset.from)).json();
    const none = element("p", {}, "None came this time, so the lesson's own examples would be used.");
    $("#previewed").replaceChildren(...(sentences.length ? sentences.map(vetoable) : [none]));
  } catch (error) {
    $("#previewed").replaceChildren(notice(error));
  }
});
