import { connect } from "./connection.js";
import { $ } from "./dom.js";
import { Microphone } from "./microphone.js";
import { resetTiles, showLesson, t } from "./screen.js";
import { View } from "./view.js";
import { hush, play } from "./voice.js";

const view = new View($("#view"));
const status = (text) => ($("#status").textContent = text);
let isHushed = false;
let isResuming = true;
// A typed answer stays in its box until the robot has it.
let unheard = null;

const send = connect("/live", {
  online() {
    isResuming = true;
    status("");
  },
  offline: () => status(t("offline")),
  world: ({ moved }) => view.move(moved),
  robot: ({ is_yours }) => ($("#owner").textContent = t(is_yours ? "robot_yours" : "robot_not_yours")),
  queue: ({ ahead }) => status(ahead ? t("queue", { ahead }) : t("thinking")),
  problem: ({ problem }) => status(t(problem)),
  outcome: () => status(""),
  stopped: silence,
  sound: (clause) => $("#sound").checked && !isHushed && play(clause),
  heard({ text }) {
    $("#heard").hidden = !text;
    $("#heard span").textContent = text;
    if ($("#answer").value === unheard) $("#answer").value = "";
    unheard = null;
    resetTiles();
  },
  reply({ text }) {
    isHushed = $("#talk").ariaPressed === "true";
    $("#caption").textContent = text;
    status("");
  },
  lesson(state) {
    if (isResuming && state.task) $("#caption").textContent = state.task.say;
    isResuming = false;
    showLesson(state, (text) => act({ type: "text", text }));
  },
});

function silence() {
  isHushed = true;
  hush();
}

function act(message) {
  silence();
  status(t(send(message) ? "thinking" : "offline"));
}

$("#stop").onclick = () => {
  silence();
  if (!send({ type: "stop" })) status(t("offline"));
};

for (const button of document.querySelectorAll("[data-lesson], [data-action]")) {
  button.onclick = () => act({ type: "control", action: "start", ...button.dataset });
}

$("#answering").onsubmit = (submission) => {
  submission.preventDefault();
  if (!$("#answer").value.trim()) return;
  unheard = $("#answer").value;
  act({ type: "text", text: unheard });
};
$("#answer").oninput = () => $("#answer").value || resetTiles();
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
  silence();
  microphone.press().then(() => talk.ariaPressed === "true" && status(t("listening")), () => status(t("no_mic")));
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
  hold(key.type === "keydown");
};
// A screen reader can only click, so its first click presses and its second lets go.
talk.onclick = (click) => click.detail || hold(talk.ariaPressed !== "true");

$("#check-microphone").onclick = () => {
  $("#microphone p").textContent = t("mic_say");
  check.showModal();
  microphone.open().catch(() => ($("#microphone p").textContent = t("no_mic")));
};
