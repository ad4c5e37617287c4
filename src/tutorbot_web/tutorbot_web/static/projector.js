import { connect } from "./connection.js";
import { $, element } from "./dom.js";
import { gameChoices } from "./game.js";
import { View } from "./view.js";
import { hush, play } from "./voice.js";

const TITLES = { ready: "Ready to play?", watching: "Watch me!", answering: "What did I do?", revealed: "What did I do?" };
const MOVES = { ready: ["next"], answering: ["reveal", "again"], revealed: ["next"] };
const buttons = [...document.querySelectorAll("[data-move]")];
const view = new View($("#view"));
let shownPhase;

const explain = (textContent) => Object.assign($("#problem"), { textContent, hidden: !textContent });

const { send, stop } = connect("/operator/live?game", {
  offline: () => explain("The connection is lost. Trying again…"),
  signedOut: () => location.replace("/login"),
  no_game: ({ problem }) => explain(problem),
  world: ({ moved }) => view.move(moved),
  sound: play,
  stopped: hush,
  game(state) {
    const { phase, round, score, answered, players, counts, problem } = state;
    const choices = gameChoices("li", state);
    counts.forEach((count, at) => choices[at].append(element("small", {}, `×${count}`)));
    $("#game-choices").replaceChildren(...choices);
    $("#game-title").textContent = TITLES[phase] ?? "";
    $("#score").textContent = round ? `Round ${round} · The class has ${score} ⭐` : "";
    $("#answered").textContent = choices.length ? `${answered} of ${Math.max(players, answered)} have answered` : `Tablets: ${players}`;
    explain(problem);
    for (const button of buttons) button.hidden = !MOVES[phase]?.includes(button.dataset.move);
    // So that a clicker's one key plays the whole game.
    if (phase !== shownPhase) buttons.find((button) => !button.hidden)?.focus({ preventScroll: true });
    shownPhase = phase;
  },
});

// The second click of a double one would land on the next button.
for (const button of buttons) button.onclick = ({ detail }) => detail < 2 && send({ type: "game", move: button.dataset.move });
$("#stop").onclick = async () => (await stop()) || explain("The stop may not have reached the robot.");
