import { connect } from "./connection.js";
import { $, pageOf } from "./dom.js";
import { Draft } from "./draft.js";
import { gameChoices } from "./game.js";
import { Microphone } from "./microphone.js";
import { showPause, showPrivately } from "./pause.js";
import { goOn, showLesson, t } from "./screen.js";
import { holdTapsUntilReply, LOST_AFTER_MS, releaseTaps } from "./taps.js";
import { View } from "./view.js";
import { hush, play } from "./voice.js";

const learner = $("#learner");
const draft = new Draft();
const view = new View($("#view"));
let overdue;
let isHushed = false;
let isResuming = true;
let wasOffline = false;
// The turn whose reply is the caption, and whether that was its first: a command's is a promise.
let captioned = { isFirst: true };

const { send, stop } = connect(`/live?learner=${learner.content}`, {
  online() {
    isResuming = true;
    $("#game").hidden = true;
    stopWaiting("");
    if (wasOffline) showNextLessons();
  },
  offline(reason) {
    wasOffline = true;
    hold(false);
    status(t(reason));
  },
  signedOut: () => location.replace(`/signed-out?language=${learner.dataset.language}`),
  assigned: showNextLessons,
  game: showGame,
  world: ({ moved }) => view.move(moved),
  robot: ({ is_yours }) => ($("#owner").textContent = t(is_yours ? "robot_yours" : "robot_not_yours")),
  queue: ({ ahead }) => status(ahead ? t("queue", { ahead }) : t("thinking")),
  problem({ problem }) {
    hold(false);
    stopWaiting(t(problem));
  },
  outcome(outcome) {
    draft.outcome(outcome);
    // After a reload, the promise was made to the page before.
    const isPromised = captioned.turn ? captioned.turn === outcome.turn : $("#working").hidden;
    if (outcome.result === "done" && captioned.isFirst && isPromised) $("#caption").textContent = t("done");
    releaseTaps();
    status("");
  },
  stopped: silence,
  sound: (clause) => $("#sound").checked && !isHushed && play(clause),
  heard({ turn, text }) {
    $("#heard").hidden = !text;
    $("#heard span").textContent = text;
    draft.heard({ turn, text });
  },
  reply({ turn, text, language, is_private }) {
    draft.reply({ turn });
    captioned = { turn, isFirst: turn !== captioned.turn };
    if (is_private) showPrivately({ text, language });
    isHushed = $("#talk").ariaPressed === "true";
    $("#caption").textContent = is_private ? t("paused") : text;
    status("");
  },
  lesson(state) {
    if (isResuming && state.task) $("#caption").textContent = state.is_paused ? t("paused") : state.task.is_performing ? t("task_did") : state.task.say;
    if ($("#status").textContent === t("no_tutor")) status("");
    isResuming = false;
    draft.lesson(state);
    showLesson(state, (text, kind) => (kind === "order" ? draft.add(text) : act({ type: "text", text })));
    showPause(state.is_paused);
    releaseTaps();
  },
});

function status(text) {
  $("#status").textContent = text;
  clearTimeout(overdue);
  if (text === t("thinking")) overdue = setTimeout(status, LOST_AFTER_MS, t("no_reply"));
}

function stopWaiting(why) {
  draft.stopWaiting();
  releaseTaps();
  status(why);
}

async function showNextLessons() {
  const fresh = await fetch("/").then(pageOf).catch(() => null);
  if (fresh?.querySelector("#learner")?.content !== learner.content) return;
  for (const part of ["#next", "#map"]) $(part).replaceWith(fresh.querySelector(part));
}

function showGame(state) {
  const { phase, chosen, right } = state;
  const verdict = chosen === null ? "game_answering" : chosen === right ? "right" : "wrong";
  const hadFocus = $("#game").contains(document.activeElement);
  const buttons = gameChoices("button", state).map((button, choice) =>
    Object.assign(button, { ariaPressed: choice === chosen, disabled: phase === "revealed", onclick: () => send({ type: "game", choice }) }));
  $("#game").hidden = phase === "off";
  if (phase !== "off") $("#game h1").textContent = t(phase === "revealed" ? verdict : `game_${phase}`);
  $("#game .game-choices").replaceChildren(...buttons);
  if (hadFocus) buttons[chosen]?.focus();
}

function silence() {
  isHushed = true;
  hush();
}

function act(message) {
  goOn();
  silence();
  draft.stopWaiting();
  const isSent = send(message);
  if (isSent) holdTapsUntilReply();
  status(t(isSent ? "thinking" : "offline"));
  return isSent;
}

$("#stop").onclick = async () => {
  silence();
  if (!(await stop())) status(t("not_stopped"));
};

$(".work").onclick = ({ target }) => {
  const button = target.closest("[data-lesson], [data-action]");
  if (button) act({ type: "control", action: "start", ...button.dataset });
};

$("#end").onclick = () => $("#ending").showModal();
$("#answer").addEventListener("input", goOn);

$("#answering").onsubmit = (submission) => {
  submission.preventDefault();
  const text = $("#answer").value;
  if (text.trim() && !draft.isAwaited && act({ type: "text", text })) draft.noteSent();
};
$("#answer").onkeydown = (key) => {
  // In an essay Enter starts a paragraph, and in a Chinese input method it chooses a word.
  if (key.key !== "Enter" || key.shiftKey || key.isComposing || $("#answer").rows > 1) return;
  key.preventDefault();
  $("#answering").requestSubmit();
};

const microphone = new Microphone(send);
const [talk, check] = [$("#talk"), $("#microphone")];

microphone.onLevel = (level) => {
  $("#level").value = talk.ariaPressed === "true" ? level : 0;
  $("#microphone meter").value = level;
  if (check.open && level > 0.3) $("#microphone p").textContent = t("mic_good");
};

function hold(isHeld) {
  if (talk.ariaPressed === String(isHeld)) return;
  talk.ariaPressed = isHeld;
  if (!isHeld) return microphone.release() ? status(t("thinking")) : undefined;
  goOn();
  silence();
  draft.stopWaiting();
  microphone.press().then(
    (isSending) => talk.ariaPressed === "true" && status(t(isSending ? "listening" : "offline")),
    () => status(t("no_mic")),
  );
}

talk.onpointerdown = (press) => {
  talk.setPointerCapture(press.pointerId);
  hold(true);
};
talk.onpointerup = talk.onpointercancel = talk.onblur = () => hold(false);
talk.oncontextmenu = (menu) => menu.preventDefault();
talk.onkeydown = talk.onkeyup = (key) => {
  if (![" ", "Enter"].includes(key.key)) return;
  key.preventDefault();
  if (!key.repeat) hold(key.type === "keydown");
};
// A screen reader can only click, so its first click presses and its second lets go.
talk.onclick = (click) => click.detail || hold(talk.ariaPressed !== "true");

$("#check-microphone").onclick = () => {
  $("#microphone p").textContent = t("mic_say");
  check.showModal();
  microphone.open().catch(() => ($("#microphone p").textContent = t("no_mic")));
};
