/** The answer box. Its text stays, even through a reload, until the robot has taken it. */
import { $ } from "./dom.js";
import { recall, remember } from "./memory.js";
import { LOST_AFTER_MS } from "./taps.js";

export class Draft {
  #box = $("#answer");
  #task = { key: "" };
  // Text that was sent, or made of word tiles, belongs to one task and goes with it.
  #belongsTo;
  #sent = null;

  constructor() {
    [this.#box.value, this.#belongsTo] = recall("draft") ?? ["", ""];
    this.#box.oninput = () => this.#edited();
  }

  /** Whether this very text is on its way: sent again, it would answer the next task. */
  get isAwaited() {
    return this.#sent?.text === this.#box.value && performance.now() - this.#sent.at < LOST_AFTER_MS;
  }

  add(word) {
    this.#box.value = `${this.#box.value} ${word}`.trim();
    this.#edited();
  }

  noteSent() {
    this.#sent = { text: this.#box.value, at: performance.now() };
    this.#keep(this.#task.key);
  }

  /** What the tutor does next is no sign that it has the text. */
  stopWaiting() {
    this.#sent = null;
  }

  heard({ turn, text }) {
    if (this.#sent?.text === text) this.#sent.turn = turn;
  }

  reply({ turn }) {
    // In a lesson it may be an apology that the tutor is away.
    if (this.#sent?.turn === turn && !this.#task.kind) this.#taken();
  }

  outcome({ turn, result }) {
    if (this.#sent?.turn !== turn) return;
    if (["done", "answered"].includes(result)) this.#taken();
    else this.stopWaiting();
  }

  lesson({ task, view, done, is_aside }) {
    this.#task = { key: JSON.stringify([task, done]), kind: task?.kind };
    if (this.#belongsTo && this.#belongsTo !== this.#task.key) this.#clear();
    if (this.#sent && !is_aside) this.#taken();
    // A draft comes back to be mended.
    if (view.text && !this.#box.value) {
      this.#box.value = view.text;
      this.#keep(this.#task.key);
    }
  }

  #taken() {
    if (this.#box.value === this.#sent.text) this.#clear();
    this.stopWaiting();
  }

  #clear() {
    this.#box.value = "";
    this.#edited();
  }

  #edited() {
    if (!this.#box.value) for (const tile of $("#choices").children) tile.disabled = false;
    this.#keep(this.#box.value && this.#task.kind === "order" ? this.#task.key : "");
  }

  #keep(belongsTo) {
    this.#belongsTo = belongsTo;
    remember("draft", [this.#box.value, belongsTo]);
  }
}
