/** Runs in the audio thread, and posts the microphone as 16-bit chunks of about a twentieth of a second. */
registerProcessor("capture", class extends AudioWorkletProcessor {
  chunk = new Int16Array(128 * Math.ceil(sampleRate / 2560));
  filled = 0;

  process([[samples = []]]) {
    for (const sample of samples) {
      this.chunk[this.filled++] = 32767 * Math.max(-1, Math.min(1, sample));
      if (this.filled === this.chunk.length) {
        this.port.postMessage(this.chunk.slice());
        this.filled = 0;
      }
    }
    return true;
  }
});
