// Short synthesised sounds and vibration. Python says which, and when.
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];
const pitch = (semitones) => 392 * 2 ** (semitones / 12);

// A note is its start and length in seconds, its pitch, and its wave.
const NOTES = {
  roll: () =>
    [0, 0.05, 0.12, 0.2, 0.31].map((at) => [at, 0.035, 150 + Math.random() * 220, "square"]),
  step: (number) => [[0, 0.18, pitch(SCALE[number - 1]), "triangle"]],
  chip: () => [
    [0, 0.05, 1500, "triangle"],
    [0.06, 0.05, 1900, "triangle"],
  ],
  centre: () => [
    [0, 0.07, 700, "triangle"],
    [0.07, 0.12, 480, "triangle"],
  ],
  steal: () => [
    [0, 0.09, pitch(13), "sawtooth"],
    [0.09, 0.18, pitch(7), "sawtooth"],
  ],
  win: () => [0, 4, 7, 12, 16].map((note, i) => [i * 0.11, 0.35, pitch(note), "triangle"]),
  lose: () => [7, 4, 0].map((note, i) => [i * 0.16, 0.3, pitch(note - 5), "triangle"]),
};
const BUZZES = { roll: [12], steal: [25, 40, 25], win: [60, 50, 60, 50, 140] };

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
  sound([[0, 0.01, 1, "sine"]]);
}

export function hush() {
  for (const timer of timers.splice(0)) clearTimeout(timer);
}

export function play(cues) {
  hush();
  if (!touched) return;
  timers = cues.map(([cue, at]) =>
    setTimeout(() => {
      const [name, number] = cue.split(" ");
      if (name in BUZZES && navigator.userActivation?.hasBeenActive !== false)
        navigator.vibrate?.(BUZZES[name]);
      if (!window.AudioContext) return;
      audio ??= new AudioContext();
      if (audio.state !== "running") audio.resume().catch(() => {});
      // Notes given to a context that never wakes would pile up, and sound all at once if it did.
      if (sounding < 30) sound(NOTES[name](Number(number)));
    }, at),
  );
}

function sound(notes) {
  for (const [at, length, frequency, type] of notes) {
    const start = audio.currentTime + at;
    const wave = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "triangle" ? 0.16 : 0.05, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    wave.connect(volume).connect(audio.destination);
    wave.onended = () => {
      volume.disconnect();
      if (--sounding === 0) audio.suspend(); // a running context keeps the processor awake
    };
    sounding++;
    wave.start(start);
    wave.stop(start + length);
  }
}
