import { connect } from "./connection.js";
import { $, element } from "./dom.js";
import { View } from "./view.js";
import { hush, play } from "./voice.js";

const PROBLEMS = {
  offline: "The connection is lost. Trying again…",
  too_many_pages: "Too many operator's pages are open. Close one.",
  in_lesson: "Not sent: the learner who has the robot is in a lesson, and this would count as their answer. Take the robot back on the Class page first. Stop still works.",
};

const view = new View($("#view"));
const show = (name, text) => ($(`#${name}`).textContent = text || "–");
const explain = (problem) => show("outcome", PROBLEMS[problem] ?? problem.replace("_", " "));

const send = connect("/operator/live", {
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
  reply: ({ text }) => show("reply", text),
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
// Without the connection, the form itself still asks for the stop.
$("#stopping").onsubmit = (submission) => {
  if (send({ type: "stop" })) submission.preventDefault();
};
