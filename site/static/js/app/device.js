// The parts of the device that Python does not reach: sharing, printing, files and lasting storage.
import { store, stored } from "../stored.js";
import { _ } from "../text.js";
import { toast } from "./draw.js";

export const device = (name) => (name === "print" ? printOrSayWhyNot() : sendLink(name));

/** A sandboxed frame ignores the call, and does not say so. */
function printOrSayWhyNot() {
  let begun = false;
  addEventListener("beforeprint", () => (begun = true), { once: true });
  print();
  if (!begun && self !== top)
    toast(_("If nothing prints, the site around this frame blocks it. Open the page by itself."));
}

async function sendLink(name) {
  const field = document.querySelector("input.link");
  const link = field.value;
  // One text, as some apps keep only one of a text and an address. The link is last and on its own
  // line, so that no app takes more of the text for a part of it.
  const text = `${document.getElementById("message")?.textContent}\n${link}`;
  let why = "";
  if (name === "share") {
    try {
      await navigator.share({ text });
      return;
    } catch (error) {
      if (["AbortError", "InvalidStateError"].includes(error.name)) return; // closed, or still open
      why = `${_("Sharing is not allowed here.")} `; // as in another site's frame
    }
  }
  const copy = name === "copy" ? link : text;
  const done = name === "copy" ? _("Link copied.") : _("Message copied. Paste it into a chat.");
  try {
    await navigator.clipboard.writeText(copy);
    toast(why + done);
  } catch {
    // There is no clipboard over plain HTTP, which is how phones reach `threedice --host`.
    const { hidden } = field;
    field.hidden = false;
    field.select();
    field.oncopy = (event) => {
      event.clipboardData.setData("text/plain", copy);
      event.preventDefault();
    };
    const copied = document.execCommand("copy");
    field.oncopy = null;
    field.hidden = hidden && copied;
    toast(why + (copied ? done : _("The link is selected: copy it from there.")));
  }
}

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 10_000, link.href);
  // A frame that forbids downloads does not say so.
  if (self !== top) toast(_("If no file arrives, the site around this frame blocks downloads."));
}

export function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function readFile(field, send) {
  const [file] = field.files;
  if (!file) return;
  try {
    // A file over the limit is never read: Python refuses it by its size.
    send("Import", file.size, file.size > Number(field.dataset.limit) ? "" : await base64(file));
  } catch (error) {
    send("Close");
    window.threeDice.notice(_("That file could not be read: {cause}", { cause: error.message }));
  }
}

/**
 * Firefox puts this question to the player, so it is asked between games, and only once. Other
 * browsers decide for themselves, and may think again once the site is installed.
 */
export async function askForLastingStorage() {
  const where = matchMedia("(display-mode: standalone)").matches ? "app" : "tab";
  try {
    if (["app", where].includes(stored("asked")) || (await navigator.storage.persisted())) return;
    if (store("asked", where)) await navigator.storage.persist();
  } catch {
    // There is no such thing over plain HTTP.
  }
}
