/** The choices of the class's game, as the tablets and the projector show them. */
import { element } from "./dom.js";

export function gameChoices(tag, { choices, right }) {
  return choices.map(({ text, picture }, at) =>
    element(tag, { className: at === right ? "right" : "" },
      element("b", {}, at === right ? "✓" : at + 1), element("span", {}, text), element("span", { className: "emoji", ariaHidden: true }, picture)));
}
