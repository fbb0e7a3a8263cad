// The line to Python: one call for each message, whose answer is a list of effects.
// Both are JSON arrays: the name of a Message or an Effect in Python, then its fields.
import { PREFIX } from "../stored.js";
import { _ } from "../text.js";
import { today } from "../today.js";
import { device, readFile } from "./device.js";
import { url } from "./download.js";
import { listenToDrags } from "./drag.js";
import { keepDrawing } from "./draw.js";
import { effects, leavePage } from "./effects.js";
import { unlockSound } from "./sound.js";
import { fingerDown, fingerUp, wakeAtMidnight } from "./waiting.js";

const root = document.documentElement;
const still = matchMedia("(prefers-reduced-motion: reduce)");

export function connect(page, handle, catalogue) {
  const ask = (message) => JSON.parse(handle(JSON.stringify(message)));
  const carryOut = (answer) => {
    for (const [name, ...values] of answer) effects[name](...values);
  };

  let day = today();
  const language = () => ["Language", page.language.code, JSON.parse(root.dataset.languages)];
  const arrival = () => {
    const name = root.dataset.page;
    if (!name) wakeAtMidnight();
    const { address, game, leftWith } = page.shownPage();
    const { search, hash } = new URL(address);
    return ["Arrive", name, url(`../${name && `${name}/`}`), search + hash, game, leftWith];
  };
  const first = [
    ["Translate", catalogue],
    language(),
    ["Today", ...day],
    ["Motion", still.matches],
    [document.hidden ? "Hidden" : "Visible"],
    arrival(),
  ].flatMap(ask);
  const fault = first.find(([name]) => name === "Fault");
  if (fault)
    throw new Error(`${fault[2]}\n${_("an error in Python ({cause})", { cause: fault[1] })}`);

  // Drawing can itself raise an event, whose message must wait for this answer to be finished.
  const queue = page.waiting;
  let busy = false;
  const drain = () => {
    busy = true;
    while (queue.length) {
      try {
        carryOut(ask(queue.shift()));
      } catch (error) {
        effects.Fault(String(error.message), error);
      }
    }
    busy = false;
  };
  page.send = (...message) => {
    if (String(day) !== String(today())) {
      day = today();
      queue.unshift(["Today", ...day]);
    }
    queue.push(message);
    if (!busy) drain();
  };
  page.device = device;
  page.leave = leavePage;
  page.arrive = () => page.send(...arrival());
  page.speak = (words) => {
    document.getElementById("spoken")?.replaceChildren();
    carryOut(ask(["Translate", words]));
    page.send(...language());
  };
  busy = true;
  carryOut(first);
  drain();
  watch(page.send);
}

function watch(send) {
  addEventListener("storage", ({ key }) => {
    const ours =
      key === null || (key.startsWith(PREFIX) && !/:(drawn|snapshot|asked|language)\b/.test(key));
    if (ours && !document.hidden) send("Sync");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && send("Sync"));
  const beforeClosing = () => {
    keepDrawing();
    send("SumUp");
  };
  addEventListener("pagehide", () => {
    if (document.getElementById("sheet-players")) send("Close"); // which keeps what is typed
    beforeClosing();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) send("Sync");
    send(document.hidden ? "Hidden" : "Visible");
    if (document.hidden) beforeClosing();
  });

  // Each page brings a dialog of its own.
  const onDialog = (type, listener) =>
    document.addEventListener(
      type,
      (event) => event.target.id === "dialog" && listener(event),
      true,
    );
  onDialog("cancel", (event) => {
    event.preventDefault();
    send("Close");
  });
  onDialog("close", ({ target }) => !target.open && target.firstChild && send("Close"));
  // Only a press that also began on the backdrop: not a selection dragged out of a field.
  let onBackdrop = false;
  // Touch events too, here and for the sound: see boot/thumb.js.
  for (const name of ["pointerdown", "touchstart"])
    document.addEventListener(name, ({ target }) => {
      onBackdrop = target.matches("dialog") && !target.querySelector("[data-unasked]");
    });
  document.addEventListener("click", ({ target }) => {
    if (onBackdrop && target.matches("dialog")) send("Close");
  });

  document.addEventListener(
    "change",
    ({ target }) => target.type === "file" && readFile(target, send),
  );
  listenToDrags(send);
  document.addEventListener("pointerdown", fingerDown);
  for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, fingerUp);
  // Afterwards: the tap must not land on whatever the hurrying draws under it.
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".table") && !target.closest("button, [data-do]"))
      setTimeout(send, 0, "Hurry");
  });
  still.addEventListener("change", () => send("Motion", still.matches));
  for (const name of ["pointerup", "touchend", "keydown"])
    document.addEventListener(name, unlockSound, true);
}
