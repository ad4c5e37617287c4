import { $, element } from "./dom.js";

const REFRESH_MS = 3000;

async function refresh(table) {
  const learners = await fetch(table.dataset.live).then((response) => response.json()).catch(() => []);
  for (const { id, status, task } of learners) {
    const cell = (name) => table.querySelector(`[data-learner="${id}"] [data-shows="${name}"]`) ?? {};
    Object.assign(cell("status"), { textContent: status, className: `badge ${status}` });
    cell("task").textContent = status === "away" ? "" : task.slice(0, 70);
  }
  setTimeout(refresh, REFRESH_MS, table);
}

function vetoable(sentence) {
  const [text, button] = [element("span", {}, sentence), element("button", { ariaLabel: `Veto ${sentence}` }, "Veto")];
  button.onclick = async () => {
    const response = await fetch("/teacher/veto", { method: "POST", body: new URLSearchParams({ sentence }) });
    if (!response.ok || response.url.includes("/login")) return;
    text.replaceChildren(element("del", {}, sentence));
    Object.assign(button, { textContent: "Vetoed", disabled: true });
  };
  return element("div", { className: "sentence" }, text, button);
}

if ($("#class")) setTimeout(refresh, REFRESH_MS, $("#class"));
$("#print")?.addEventListener("click", () => print());
$("#everyone")?.addEventListener("change", ({ target }) => {
  for (const box of document.getElementsByName("learners")) box.checked = target.checked;
});
$("#preview")?.addEventListener("click", async ({ target }) => {
  $("#previewed").replaceChildren(element("p", {}, "Writing…"));
  const sentences = await fetch(target.dataset.from).then((response) => response.json()).catch(() => []);
  const none = element("p", {}, "None came this time, so the lesson's own examples would be used.");
  $("#previewed").replaceChildren(...(sentences.length ? sentences.map(vetoable) : [none]));
});
