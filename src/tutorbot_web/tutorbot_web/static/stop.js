/** Stop on a staff page. Leaving the page would lose whatever the teacher is editing. */
import { $ } from "./dom.js";
import { requestStop } from "./connection.js";

const SHOWN_MS = 4000;
let hiding;

$("#stopping").onsubmit = async (submission) => {
  submission.preventDefault();
  const isReached = await requestStop();
  const textContent = isReached ? "The robot was told to stop." : "The stop may not have reached the robot.";
  Object.assign($("#stop-result"), { textContent, className: `notice ${isReached ? "" : "problem"}` });
  clearTimeout(hiding);
  if (isReached) hiding = setTimeout(() => $("#stop-result").replaceChildren(), SHOWN_MS);
};
