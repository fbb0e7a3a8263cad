// Speaks with a voice of the device's own, in the page's language. Any other needs a connection.
const root = document.documentElement;
const speech = window.speechSynthesis;
const COMIC = /^com\.apple\.(speech|eloquence)/; // Apple lists its joke and robot voices first
let begun = false;

/** The reader's own accent, if there is a choice. Android writes en_US for en-US. */
function voice() {
  const tagOf = ({ lang }) => lang.replace("_", "-");
  const own = (speech?.getVoices() ?? []).filter(
    (each) => each.localService && tagOf(each).split("-")[0] === root.lang,
  );
  const merit = (each) =>
    4 * !COMIC.test(each.voiceURI) +
    2 * navigator.languages.includes(tagOf(each)) +
    Boolean(each.default);
  return own.sort((a, b) => merit(b) - merit(a))[0];
}

/** `data-voice` shows the button to hear it again. A browser may find its voices late. */
function showWhetherItCan() {
  root.toggleAttribute("data-voice", Boolean(voice()));
}

export function speak(text, atOnce) {
  if (atOnce) stopSpeaking();
  showWhetherItCan();
  const chosen = voice();
  if (speech) speech.onvoiceschanged = showWhetherItCan;
  // iOS speaks only once a tap has begun it, so the first tap begins it even with nothing to say.
  const begins = !begun && navigator.userActivation?.isActive;
  if (!chosen || !(text || begins)) return;
  begun ||= begins;
  const words = new SpeechSynthesisUtterance(text);
  speech.speak(Object.assign(words, { voice: chosen, lang: chosen.lang }));
}

export function stopSpeaking() {
  if (speech?.speaking || speech?.pending) speech.cancel();
}
