/** The longer texts beside a task: a story's page, the story to look back at, and a draft with its errors. */
import { $, element } from "./dom.js";

let shown = "";

/** `ask` sends a question to the tutor. */
export function showTexts({ page = [], passage = [], pieces = [], chosen }, ask) {
  for (const button of $("#choices").children) button.ariaPressed = chosen && button.nextSibling ? button.ariaLabel === chosen : null;
  if (shown === (shown = JSON.stringify([page, passage, pieces]))) return;
  $("#reading").hidden = !page.length;
  $("#gloss").textContent = "";
  $("#page").replaceChildren(...page.map((part) => ("meaning" in part ? word(part, ask) : part.text)));
  $("#page button")?.setAttribute("tabindex", 0);
  if (page.length) scrollTo(0, 0);
  $("#looking-back").hidden = !passage.length;
  $("#passage").replaceChildren(...passage.map((each) => element("p", {}, each)));
  showDraft(pieces);
}

function word({ text, meaning }, ask) {
  const button = element("button", { className: meaning ? "listed" : "", tabIndex: -1 }, text);
  button.onclick = () => {
    $("#page .asked")?.classList.remove("asked");
    button.classList.add("asked");
    $("#gloss").textContent = meaning;
    $("#hint").hidden = true;
    if (!meaning) ask(`What does "${text}" mean?`);
  };
  return button;
}

// The page is one stop for Tab, and arrows go from word to word.
$("#page").onkeydown = ({ key, target }) => ({ ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling })[key]?.focus();

function showDraft(pieces) {
  const errors = pieces.filter((each) => each.reason);
  const marked = (piece) => {
    const mark = element("mark", {}, piece.right === "" ? element("del", {}, piece.text) : piece.text || "‸", element("sup", {}, errors.indexOf(piece) + 1));
    return piece.right ? [mark, " ", element("ins", {}, piece.right)] : [mark];
  };
  $("#draft").hidden = !pieces.length;
  $("#draft p").replaceChildren(...pieces.flatMap((each) => (each.reason ? marked(each) : [each.text])));
  $("#draft ol").replaceChildren(...errors.map(({ text, reason }) => element("li", {}, element("b", {}, text.trim() && text.length < 30 ? `${text.trim()}: ` : ""), reason)));
}
