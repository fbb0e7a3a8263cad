// Synthesises the sounds that Python describes (app/ui/sounds.py), and vibrates.
import { afterTheFrame } from "./frame.js";

let touched = false;
let audio = null;
let timers = [];
let sounding = 0;

/** Browsers allow sound and vibration only after a touch, and wake audio only during one. */
export function unlockSound() {
  touched = true;
  if (audio?.state === "suspended" || audio?.state === "interrupted") wake();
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
        navigator.vibrate?.(buzz);
      if (!window.AudioContext) return;
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
      // Notes given to a context that never wakes would pile up, and sound all at once if it did.
      if (sounding < 30) sound(notes);
    }, at),
  );
}

function sound(notes) {
  for (const [at, length, hertz, type, spread] of notes) {
    const frequency = hertz + Math.random() * spread;
    const begins = audio.currentTime + at;
    const wave = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "triangle" ? 0.16 : 0.05, begins);
    volume.gain.exponentialRampToValueAtTime(0.001, begins + length);
    wave.connect(volume).connect(audio.destination);
    wave.onended = () => {
      volume.disconnect();
      if (--sounding === 0) audio.suspend(); // a running context keeps the processor awake
    };
    sounding++;
    wave.start(begins);
    wave.stop(begins + length);
  }
}
