import { connect } from "./connection.js";
import { $, element } from "./dom.js";
import { View } from "./view.js";
import { hush, play } from "./voice.js";

const view = new View($("#view"));
const show = (name, text) => ($(`#${name}`).textContent = text || "–");

const send = connect("/operator/live", {
  offline: () => show("outcome", "The connection is lost. Trying again…"),
  problem: ({ problem }) => show("outcome", problem.replace("_", " ")),
  world: ({ moved }) => view.move(moved),
  sound: play,
  stopped: hush,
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
