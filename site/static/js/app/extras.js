// The QR encoder, which no roll needs. A message that comes to need it too early waits for it.
import { _ } from "../text.js";
import { zipOf } from "./download.js";
import { toast } from "./draw.js";

const TOPIC = "extras";
let coming;
let here = false;
let held = [];

export function fetchExtras() {
  coming ??= zipOf("extras").then(arrived, failed);
  return coming;
}

function arrived(zip) {
  window.threeDice.addPart("extras", zip);
  here = true;
  window.threeDice.withdraw(TOPIC);
  if (held.length) document.querySelector(".toast")?.remove();
  for (const message of held.splice(0)) window.threeDice.send(...message);
}

function failed() {
  coming = null;
  if (!held.splice(0).length) return;
  document.querySelector(".toast")?.remove();
  document.getElementById("dialog").close(); // it would cover the notice
  const text = _(
    "That needs a part of the game that could not be fetched. Try again with a connection.",
  );
  window.threeDice.notice(text, { topic: TOPIC });
}

/** Whoever has moved on would be interrupted by the answer. */
function moveOn() {
  held = [];
}

/** Python has taken such a message back, so it can be sent again. */
export function waitsForExtras(message, answer) {
  const [name, cause] = answer[0] ?? [];
  if (here || name !== "Fault" || !cause.startsWith("ModuleNotFoundError")) return false;
  held.push(message);
  toast(_("One moment: that is still loading."));
  for (const type of ["click", "keydown"]) addEventListener(type, moveOn, true);
  fetchExtras();
  return true;
}
