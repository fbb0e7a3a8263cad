// The line to Python: one call for each message, whose answer is a list of effects.
// Both are JSON arrays: the name of a Message or an Effect in Python, then its fields.
import { PREFIX } from "../stored.js";
import { _ } from "../text.js";
import { today } from "../today.js";
import { device, readFile } from "./device.js";
import { catalogueOf } from "./download.js";
import { keepDrawing } from "./draw.js";
import { effects } from "./effects.js";
import { waitsForExtras } from "./extras.js";
import { unlockSound } from "./sound.js";
import { fingerDown, fingerUp } from "./waiting.js";

const root = document.documentElement;
const still = matchMedia("(prefers-reduced-motion: reduce)");

export function connect(page, handle, catalogue) {
  const ask = (message) => JSON.parse(handle(JSON.stringify(message)));
  const carryOut = (answer) => {
    for (const [name, ...values] of answer) effects[name](...values);
  };

  const address = new URL(root.dataset.site + root.dataset.page, location.href).href;
  let day = today();
  const language = () => ["Language", page.language.code, JSON.parse(root.dataset.languages)];
  if (catalogue) ask(["Translate", catalogue]);
  const first = ask([
    "Start",
    root.dataset.page,
    `${address}/`,
    location.search + location.hash,
    String(history.state?.game ?? ""),
    ...day,
  ]);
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
        const message = queue.shift();
        const answer = ask(message);
        if (!waitsForExtras(message, answer)) carryOut(answer);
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
  page.learn = async (next) => {
    const words = await catalogueOf(next);
    return () => {
      document.getElementById("spoken").replaceChildren();
      carryOut(ask(["Translate", words]));
      page.send(...language());
    };
  };
  carryOut(first);
  queue.unshift(language());
  if (document.hidden) queue.unshift(["Hidden"]);
  if (still.matches) queue.unshift(["Motion", true]);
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
  addEventListener("pagehide", () => {
    if (document.getElementById("sheet-players")) send("Close"); // which keeps what is typed
    keepDrawing();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) send("Sync");
    send(document.hidden ? "Hidden" : "Visible");
    if (document.hidden) keepDrawing();
  });

  const dialog = document.getElementById("dialog");
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    send("Close");
  });
  dialog.addEventListener("close", () => !dialog.open && dialog.firstChild && send("Close"));
  // Only a press that also began on the backdrop: not a selection dragged out of a field.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    onBackdrop = target === dialog && !dialog.querySelector("#sheet-end");
  });
  dialog.addEventListener(
    "click",
    ({ target }) => onBackdrop && target === dialog && send("Close"),
  );

  document.addEventListener(
    "change",
    ({ target }) => target.type === "file" && readFile(target, send),
  );
  document.addEventListener("pointerdown", fingerDown);
  for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, fingerUp);
  // Afterwards: the tap must not land on whatever the hurrying draws under it.
  document.getElementById("table").addEventListener("click", ({ target }) => {
    if (!target.closest("button, [data-do]")) setTimeout(send, 0, "Hurry");
  });
  still.addEventListener("change", () => send("Motion", still.matches));
  for (const name of ["pointerup", "keydown"]) document.addEventListener(name, unlockSound, true);
}
