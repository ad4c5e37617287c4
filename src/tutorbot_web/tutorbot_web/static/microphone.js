/** Hold-to-talk. Sound leaves the browser only while the button is held. */
import { useSoundFor } from "./voice.js";

const TAIL_MS = 150;

export class Microphone {
  onLevel = () => {};
  #opening;
  #context;
  #isHeld = false;
  #isSending = false;

  constructor(send) {
    this.send = send;
  }

  /** It stays open, since opening it again for each turn would lose the first word. */
  open() {
    // A tablet suspends it when it sleeps.
    this.#context?.resume();
    this.#opening ??= this.#open().catch((error) => {
      this.#opening = undefined;
      useSoundFor("playback");
      throw error;
    });
    return this.#opening;
  }

  /** Says whether the sound is being sent. */
  async press() {
    this.#isHeld = true;
    await this.open();
    if (this.#isHeld && !this.#isSending) this.#isSending = this.send({ type: "speak", rate: this.#context.sampleRate });
    return this.#isSending;
  }

  /** Says whether there was a turn to end. */
  release() {
    this.#isHeld = false;
    // Children let go during the last word.
    setTimeout(() => {
      if (this.#isHeld || !this.#isSending) return;
      this.#isSending = false;
      this.send({ type: "spoken" });
    }, TAIL_MS);
    return this.#isSending;
  }

  async #open() {
    useSoundFor("play-and-record");
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
    const context = new AudioContext();
    await context.audioWorklet.addModule("/static/capture.js");
    const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
    capture.port.onmessage = ({ data }) => {
      this.onLevel(Math.sqrt(data.reduce((peak, sample) => Math.max(peak, sample), 0) / 32767));
      if (this.#isSending) this.send(data.buffer);
    };
    context.createMediaStreamSource(stream).connect(capture);
    stream.getTracks()[0].onended = () => {
      this.#opening = this.#context = undefined;
      context.close();
      useSoundFor("playback");
    };
    this.#context = context;
  }
}
