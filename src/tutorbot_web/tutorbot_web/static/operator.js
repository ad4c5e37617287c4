import { connect } from "./connection.js";
import { $, element } from "./dom.js";
import { View } from "./view.js";
import { hush, play } from "./voice.js";

const PROBLEMS = {
  offline: "The connection is lost. Trying again…",
  other_holder: "Not sent: somebody else has the robot now.",
  too_many_pages: "Too many operator's pages are open. Close one.",
  in_lesson: "Not sent: whoever has the robot is in a lesson, and this would count as their answer. End the lesson, or give the robot to somebody else on the Class page. Stop still works.",
};

const view = new View($("#view"));
const FIELDS = ["heard", "decision", "steps", "reply", "outcome"];
const REMEMBERED_TURNS = 200;
let turns = [];

/** The newest turn has the panel to itself, so an earlier one that ends late shows nothing. Says whether it showed. */
function show(turn, fields) {
  if (!turn || !turns.includes(turn)) {
    turns = [...turns.slice(-REMEMBERED_TURNS), turn];
    for (const name of FIELDS) $(`#${name}`).textContent = "–";
    $("#candidates").replaceChildren();
  }
  if (turn !== turns.at(-1)) return false;
  for (const [name, text] of Object.entries(fields)) $(`#${name}`).textContent = text || "–";
  return true;
}

const explain = ({ turn, problem }) => show(turn, { outcome: PROBLEMS[problem] ?? problem.replace("_", " ") });

const { send } = connect("/operator/live", {
  online: () => show("", {}),
  offline: (problem) => explain({ problem }),
  signedOut: () => location.replace("/login"),
  problem: explain,
  world: ({ moved }) => view.move(moved),
  sound: play,
  stopped: hush,
  holder({ seat, name, is_in_lesson }) {
    const guests = is_in_lesson ? "A guest at the robot's microphone is in a lesson." : "Nobody has the robot.";
    $("#holder").textContent = seat ? `${name} has the robot${is_in_lesson ? ", and is in a lesson" : ""}.` : guests;
    const ending = `End the lesson of ${name || "the guest"}`;
    // A guest has no page, so without this a lesson that they walk away from would refuse commands for good.
    Object.assign($("#end-lesson"), { hidden: !is_in_lesson, textContent: ending });
    $("#end-lesson").onclick = () => confirm(`${ending}?`) && send({ type: "control", action: "end", holder: seat });
  },
  reply: ({ turn, text, is_private }) => show(turn, { reply: is_private ? "(private)" : text }),
  outcome: ({ turn, result, ms }) => show(turn, { outcome: `${result}; replied in ${ms.toFixed(0)} ms` }),
  instruction({ turn, text, decision, reason, steps, candidates, ms }) {
    if (!show(turn, { heard: text, decision: `${decision}: ${reason} (${ms.toFixed(1)} ms)`, steps: steps.join(", then ") })) return;
    $("#candidates").replaceChildren(...candidates.map(([intent, score]) =>
      element("label", { className: "bar" }, element("span", {}, intent), element("progress", { value: Math.max(score, 0) }), element("b", {}, score.toFixed(2)))));
  },
  health({ nodes }) {
    $("#nodes").replaceChildren(...Object.entries(nodes).map(([name, { level, message, figures }]) =>
      element("tr", {},
        element("th", { scope: "row" }, name),
        element("td", {}, element("span", { className: `badge ${level}` }, level), " ", element("small", {}, message)),
        element("td", {}, ...Object.entries(figures).filter(([, value]) => value !== "").map(([figure, value]) =>
          element("div", {}, element("small", {}, `${figure.replaceAll("_", " ")} `), value))))));
  },
});

$("#commanding").onsubmit = (submission) => {
  submission.preventDefault();
  if (!send({ type: "text", text: $("#command").value })) return;
  $("#command").value = "";
  show("", {});
};
// The socket is a quicker way than the request that every staff page makes.
$("#stopping").addEventListener("submit", () => send({ type: "stop" }));
