/** Shows the lesson's state, as the tutor describes it. */
import { $, element } from "./dom.js";
import { recall, remember } from "./memory.js";
import { holdTapsBriefly } from "./taps.js";

const STRINGS = JSON.parse($("#strings").textContent);
// For these the instruction, picture, cue and choices say it all.
const WORDLESS = ["point", "name", "meaning", "order", "use"];
let shownTask = "";

export const t = (name, parts = {}) => STRINGS[name].replace(/\{(\w+)\}/g, (_, part) => parts[part]);

// The tutor keeps the last summary for good; it is shown until the learner goes on from it.
for (const link of document.querySelectorAll("a[href='/']")) link.onclick = () => remember("was working", false);

/** `choose` gets the text of a choice that is tapped, and the kind of its task. */
export function showLesson(state, choose) {
  const isSummary = !state.task && recall("was working") && state.summary;
  const wasHidden = $("#working").hidden;
  if (state.task) remember("was working", true);
  $("#working").hidden = !state.task;
  $("#summing-up").hidden = !isSummary;
  $("#choosing").hidden = Boolean(state.task || isSummary);
  $("#answer").rows = state.task?.kind === "long" ? 7 : 1;
  if (state.task) {
    showTask(state, choose);
    if (wasHidden) $("#title").focus({ preventScroll: true });
  } else if (isSummary) {
    showSummary(state);
    if (!wasHidden) $("#summing-up h1").focus({ preventScroll: true });
  }
}

function showTask({ task, title, done, total, feedback, hint, is_aside }, choose) {
  $("#title").textContent = title || t("placement");
  Object.assign($("#progress"), { max: total, value: done });
  if (!is_aside) {
    showFeedback(feedback);
    Object.assign($("#hint"), { textContent: hint, hidden: !hint });
  }
  if (shownTask === JSON.stringify([task, done])) return;
  shownTask = JSON.stringify([task, done]);
  const sentence = task.unconfirmed || task.sentence || (WORDLESS.includes(task.kind) ? "" : task.say);
  $("#instruction").textContent = t(`task_${task.kind}`);
  Object.assign($("#sentence"), { textContent: sentence, className: sentence.length > 90 ? "long" : "" });
  $("#picture").textContent = task.picture;
  $("#cue").textContent = task.cue;
  const hadFocus = $("#choices").contains(document.activeElement);
  $("#choices").replaceChildren(...task.choices.map((choice) => choiceButton(task, choice, choose)));
  holdTapsBriefly();
  if (hadFocus) ($("#choices button") ?? $("#title")).focus({ preventScroll: true });
}

function choiceButton(task, { text, picture }, choose) {
  const button = element("button", { className: picture && "emoji", ariaLabel: text }, picture || text);
  button.onclick = () => {
    choose(text, task.kind);
    if (task.kind !== "order") return;
    button.disabled = true;
    ($("#choices button:enabled") ?? $("#answering .primary")).focus({ preventScroll: true });
  };
  return button;
}

function showFeedback(feedback) {
  const box = Object.assign($("#feedback"), { hidden: !feedback, className: `feedback ${feedback?.verdict}` });
  if (feedback?.verdict === "corrected") box.replaceChildren(...correction(feedback));
  else if (feedback?.right) box.replaceChildren(t("the_answer"), " ", element("ins", { lang: "en" }, feedback.right));
  else if (feedback) box.replaceChildren(t(feedback.verdict));
}

/** A phrase is marked as a piece of its sentence. With nothing to quote, the faulty words are only named. */
function correction({ before, wrong, right, after, reason, quoted }) {
  const changes = [["del", wrong], ["ins", right]].filter(([, text]) => text).map(([tag, text]) => element(tag, {}, text));
  const quote = {
    sentence: [before, ...changes, after],
    phrase: ["… ", before, ...changes, after, " …"],
    nothing: wrong ? [t("look_again", { words: wrong.trim() })] : [],
  }[quoted];
  return [element("p", { lang: quoted === "nothing" ? document.documentElement.lang : "en" }, ...quote), element("p", { className: "reason", lang: "en" }, reason)];
}

function showSummary({ summary, words_mastered: words, grammar_mastered: grammar }) {
  const large = (text) => element("p", { className: "large" }, text);
  const parts = [];
  if (summary.marked) parts.push(large(`${summary.right ? "⭐ " : ""}${t("score", summary)}`));
  if (summary.band) {
    const [low, high] = summary.interval;
    parts.push(large(t("band", { band: summary.band, low, high })));
    if (summary.last_band) parts.push(large(t("last_band", { band: summary.last_band })));
    parts.push(element("p", { className: "quiet" }, t("band_note")));
  }
  if (summary.withheld) parts.push(element("p", {}, t(`no_band_${summary.withheld}`)));
  if (summary.words.length) {
    parts.push(element("h2", {}, t("words_today")));
    parts.push(...summary.words.map((word) => element("span", { className: "badge", lang: "en" }, word)));
  }
  if (summary.corrections.length) {
    parts.push(element("h2", {}, t("to_remember")));
    parts.push(...summary.corrections.map((each) => element("div", { className: "feedback" }, ...correction(each))));
  }
  if (words + grammar) parts.push(element("p", {}, t("mastered", { words, grammar })));
  $("#summary").replaceChildren(...parts);
}
