import { connect } from "./connection.js";
import { $, element } from "./dom.js";
import { View } from "./view.js";
import { hush, play } from "./voice.js";

const PROBLEMS = {
  offline: "The connection is lost. Trying again…",
  not_stopped: "The stop may not have reached the robot.",
  too_many_pages: "Too many operator's pages are open. Close one.",
  in_lesson: "Not sent: whoever has the robot is in a lesson, and this would count as their answer. End the lesson, or give the robot to somebody else on the Class page. Stop still works.",
};

const view = new View($("#view"));
const explain = (problem) => show("outcome", PROBLEMS[problem] ?? problem.replace("_", " "));

function show(name, text) {
  $(`#${name}`).textContent = text || "–";
  // A guest has no page, so without this a lesson that they walk away from would refuse commands for good.
  if (name === "outcome") $("#end-lesson").hidden = text !== PROBLEMS.in_lesson;
}

const { send, stop } = connect("/operator/live", {
  online: () => show("outcome", ""),
  offline: explain,
  signedOut: () => location.replace("/login"),
  problem: ({ problem }) => explain(problem),
  world: ({ moved }) => view.move(moved),
  sound: play,
  stopped() {
    hush();
    if ($("#outcome").textContent === PROBLEMS.in_lesson) show("outcome", "stopped");
  },
  reply({ text, is_private }) {
    show("reply", is_private ? "(private)" : text);
    if (is_private) for (const name of ["heard", "decision", "steps"]) show(name, "");
  },
  outcome: ({ result, ms }) => show("outcome", `${result}; replied in ${ms.toFixed(0)} ms`),
  instruction({ text, decision, reason, steps, candidates, ms }) {
    show("heard", text);
    show("decision", `${decision}: ${reason} (${ms.toFixed(1)} ms)`);
    show("steps", steps.join(", then "));
    show("outcome", "");
    $("#candidates").replaceChildren(...candidates.map(([intent, score]) =>
      element("label", { className: "bar" }, element("span", {}, intent), element("progress", { value: Math.max(score, 0) }), element("b", {}, score.toFixed(2)))));
  },
  health({ nodes }) {
    $("#nodes").replaceChildren(...Object.entries(nodes).map(([name, { level, message, figures }]) =>
      element("tr", {},
        element("th", { scope: "row" }, name),
        element("td", {}, element("span", { className: `badge ${level}` }, level), " ", element("small", {}, message)),
        element("td", {}, ...Object.entries(figures).map(([figure, value]) =>
          element("div", {}, element("small", {}, `${figure.replaceAll("_", " ")} `), value))))));
  },
});

$("#commanding").onsubmit = (submission) => {
  submission.preventDefault();
  if (send({ type: "text", text: $("#command").value })) $("#command").value = "";
};
$("#end-lesson").onclick = () => send({ type: "control", action: "end" });
$("#stopping").onsubmit = async (submission) => {
  submission.preventDefault();
  if (!(await stop())) explain("not_stopped");
};
