/** Shows the lesson's state, as the tutor describes it. */
import { $, element } from "./dom.js";
import { recall, remember } from "./memory.js";
import { holdTapsBriefly, holdTapsFor } from "./taps.js";
import { showTexts } from "./texts.js";

const STRINGS = JSON.parse($("#strings").textContent);
// For these the instruction, picture, cue and choices say it all.
const WORDLESS = ["point", "name", "meaning", "order", "use", "read"];
// Praise takes a moment. An answer or a correction has to be heard and read.
const PRAISE_MS = 900;
const [READING_MS, MS_A_CHARACTER, LONGEST_MS] = [2200, 50, 8000];
let shownTask = "";
let shown = {};
// While a task's feedback is being looked at: what comes after it.
let waiting;

const emoji = (picture) => element("span", { className: "emoji", ariaHidden: true }, picture);

export const t = (name, parts = {}) => STRINGS[name].replace(/\{(\w+)\}/g, (_, part) => parts[part]);

// The tutor keeps the last summary for good; it is shown until the learner goes on from it.
for (const link of document.querySelectorAll("a[href='/']")) link.onclick = () => remember("was working", false);

/** `choose` gets the text of a choice that is tapped, and the kind of its task. */
export function showLesson(state, choose) {
  // The learner may have answered at the robot's own microphone.
  if (!state.is_aside) goOn();
  const isOver = state.has_moved_on && shown.task && (!state.task || state.done !== shown.done);
  if (state.feedback && isOver) lingerOn(shown.task, state);
  if (waiting) waiting.show = () => show(state, choose);
  else show(state, choose);
}

/** A task stays, with its feedback, before the next one takes its place. */
function lingerOn(task, { feedback, done, task: next }) {
  showFeedback($("#feedback"), feedback);
  $("#hint").hidden = $("#recap").hidden = true;
  $("#progress").value = next ? done : $("#progress").max;
  for (const button of $("#choices").children) button.classList.toggle("answer", button.ariaLabel === feedback.right);
  const isPraise = feedback.verdict === "right";
  const ms = isPraise ? PRAISE_MS : Math.min(LONGEST_MS, READING_MS + MS_A_CHARACTER * $("#feedback").textContent.length);
  $("#next-task").hidden = isPraise;
  holdTapsFor(ms);
  waiting = { task, feedback, timer: setTimeout(goOn, ms) };
}

/** Ends the wait, as does anything that the learner does. */
export function goOn() {
  if (!waiting) return;
  const { task, feedback, timer, show: showNext } = waiting;
  const hadFocus = document.activeElement === $("#next-task");
  clearTimeout(timer);
  holdTapsFor(0);
  waiting = undefined;
  $("#next-task").hidden = true;
  showNext();
  $("#feedback").hidden = true;
  if (hadFocus) $("#title").focus({ preventScroll: true });
  // A slow reader has not finished with a correction yet.
  $("#recap").hidden = feedback.verdict !== "corrected" || !shown.task;
  $("#recap p").textContent = task.say;
  showFeedback($("#recap .feedback"), feedback);
}

$("#next-task").onclick = goOn;

function show(state, choose) {
  if (state.done !== shown.done || !state.task) $("#recap").hidden = true;
  shown = state;
  $(".lesson").toggleAttribute("data-test", state.is_test);
  $("#answers-kept").hidden = !state.is_kept;
  $(".lesson").dataset.task = state.task?.kind ?? "";
  const isSummary = !state.task && recall("was working") && state.summary;
  const wasHidden = $("#working").hidden;
  if (state.task) remember("was working", true);
  $("#working").hidden = !state.task;
  $("#summing-up").hidden = !isSummary;
  $("#choosing").hidden = Boolean(state.task || isSummary);
  $("#answer").rows = ["long", "write"].includes(state.task?.kind) ? 7 : 1;
  $("#send").textContent = t(state.task?.kind === "write" ? "hand_in" : "send");
  if (state.task) {
    showTask(state, choose);
    showTexts(state.view, choose);
    if (wasHidden) beginAt($("#title"));
  } else if (isSummary) {
    showSummary(state);
    if (!wasHidden) beginAt($("#summing-up h1"));
  }
}

/** The map, or a long draft, leaves the page scrolled past the robot. */
function beginAt(heading) {
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showTask({ task, title, done, total, feedback, hint, is_aside, has_moved_on }, choose) {
  $("#title").textContent = title || t("placement");
  Object.assign($("#progress"), { max: total, value: done });
  if (!is_aside) {
    showFeedback($("#feedback"), has_moved_on ? null : feedback);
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
  const button = element("button", { ariaLabel: text }, picture ? emoji(picture) : text);
  // Where the picture is only a number or a sign, its word gives nothing away.
  if (picture && task.kind !== "point") button.append(text);
  button.onclick = () => {
    choose(text, task.kind);
    if (task.kind !== "order") return;
    button.disabled = true;
    ($("#choices button:enabled") ?? $("#answering .primary")).focus({ preventScroll: true });
  };
  return button;
}

function showFeedback(box, feedback) {
  Object.assign(box, { hidden: !feedback, className: `feedback ${feedback?.verdict}` });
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
  if (summary.stars !== null) {
    const stars = [element("b", {}, "★".repeat(summary.stars)), "☆".repeat(3 - summary.stars)];
    parts.push(element("p", { className: `stars ${summary.has_new_star ? "new" : ""}`, role: "img", ariaLabel: t("stars", summary) }, ...stars));
  }
  if (summary.marked) parts.push(large(t("score", summary)));
  if (summary.band) {
    const [low, high] = summary.interval;
    parts.push(large(t("band", { band: summary.band, low, high })));
    if (summary.last_band) parts.push(large(t("last_band", { band: summary.last_band })));
    parts.push(element("p", { className: "quiet" }, t("band_note")));
  }
  if (summary.withheld) parts.push(element("p", {}, t(`no_band_${summary.withheld}`)));
  const list = (heading, items) => items.length && parts.push(element("h2", {}, t(heading)), element("p", { id: heading },
    ...items.map(({ text, picture }) => element("span", { className: "badge", lang: "en" }, emoji(picture), text))));
  list("words_today", summary.words.map((text, at) => ({ text, picture: summary.pictures[at] })));
  list("practise_again", summary.missed);
  if (summary.corrections.length) {
    parts.push(element("h2", {}, t("to_remember")));
    parts.push(...summary.corrections.map((each) => element("div", { className: "feedback" }, ...correction(each))));
  }
  if (words + grammar) parts.push(element("p", {}, t("mastered", { words, grammar })));
  $("#summary").replaceChildren(...parts);
}
