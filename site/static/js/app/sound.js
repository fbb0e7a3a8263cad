// Synthesises the sounds that Python describes (app/ui/sounds.py), and vibrates.
import { afterTheFrame } from "./frame.js";

const LOUDNESS = { triangle: 0.16, knock: 1.8 };
const STUCK = 1000; // ms
let touched = false;
let audio = null;
let noise = null;
let timers = [];
let sounding = 0;
let dozing = false; // put to sleep by the page, which can wake it with no touch
let waited = {}; // the audio's `clock` when notes were given to it, and `since` when it has said so
let wasHidden = false;

document.addEventListener("visibilitychange", () => {
  wasHidden = true;
});

/** Browsers allow sound and vibration only after a touch, and wake audio only during one. */
export function unlockSound() {
  touched = true;
  if (audio && mayBeStuck()) renew();
  else if (audio?.state === "suspended" && !dozing) wake();
  wasHidden = false;
}

/** After a call or a spell in the background, iOS may never resume it, or only say that it has. */
function mayBeStuck() {
  const stands = audio.currentTime === waited.clock && performance.now() - waited.since > STUCK;
  return stands || wasHidden || audio.state === "interrupted";
}

function renew() {
  audio.close().catch(() => {});
  [audio, sounding, dozing, waited] = [new AudioContext(), 0, false, {}];
  wake();
}

function wake() {
  audio.resume().catch(() => {});
  afterTheFrame(() => sound([[0, 0.01, 1, "sine", 0]]));
}

/** Building a sound takes long enough to hold up the answer to a tap. */
export function play(cues) {
  if (touched) afterTheFrame(() => start(cues));
}

export function hush() {
  for (const timer of timers) clearTimeout(timer);
}

function start(cues) {
  hush();
  timers = cues.map(([[notes, buzz], at]) =>
    setTimeout(() => {
      if (buzz.length && navigator.userActivation?.hasBeenActive !== false)
        navigator.vibrate?.(buzz); // eslint-disable-line compat/compat
      if (!window.AudioContext) return;
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
      dozing = false;
      // Notes given to a context that never wakes would pile up, and sound all at once if it did.
      if (sounding < 30) sound(notes);
    }, at),
  );
}

/** Noise through a narrow filter rings as something small and hard does. */
function knock(frequency) {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate / 10, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  return [
    source,
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 5 })),
  ];
}

function tone(frequency, type) {
  const source = new OscillatorNode(audio, { type, frequency });
  return [source, source];
}

function sound(notes) {
  if (notes.length && audio.currentTime !== waited.clock)
    waited = { clock: audio.currentTime, since: performance.now() };
  for (const [at, length, hertz, type, spread] of notes) {
    const begins = audio.currentTime + at;
    const [source, heard] = (type === "knock" ? knock : tone)(hertz + Math.random() * spread, type);
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(LOUDNESS[type] ?? 0.05, begins);
    volume.gain.exponentialRampToValueAtTime(0.001, begins + length);
    heard.connect(volume).connect(audio.destination);
    source.onended = () => {
      volume.disconnect();
      if (source.context !== audio) return;
      dozing = --sounding === 0;
      if (dozing) audio.suspend(); // a running context keeps the processor awake
    };
    sounding++;
    source.start(begins);
    source.stop(begins + length);
  }
}
