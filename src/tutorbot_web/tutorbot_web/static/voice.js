/** Plays the robot's clauses one after another. */
let context;
let freeAt = 0;
const playing = new Set();

/** Unless it is told what the sound is for, Safari mutes it on an iPad in silent mode. */
export function useSoundFor(type) {
  if (navigator.audioSession) navigator.audioSession.type = type;
}

useSoundFor("playback");

// A browser lets sound start only after a touch or a key.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => (context ??= new AudioContext()).resume(), { capture: true });
}

/** `clause` is a 32-bit sample rate, then 16-bit samples. */
export function play(clause) {
  if (!context) return;
  const samples = Float32Array.from(new Int16Array(clause, 4), (sample) => sample / 32768);
  const buffer = context.createBuffer(1, samples.length, new DataView(clause).getUint32(0, true));
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.onended = () => playing.delete(source);
  playing.add(source);
  freeAt = Math.max(freeAt, context.currentTime);
  source.start(freeAt);
  freeAt += buffer.duration;
}

export function hush() {
  playing.forEach((source) => source.stop());
  freeAt = 0;
}
