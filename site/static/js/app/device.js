// The parts of the device that answer with promises: sharing, files, the wake lock, persistence.
import { toast } from "./draw.js";

let wanted = false;
let lock = null;
let askedToPersist = false;

export async function device(name, link) {
  if (name === "share") {
    await navigator.share({ title: document.title, url: link }).catch(() => {}); // closed unused
    return;
  }
  const field = document.querySelector("input.link");
  try {
    await navigator.clipboard.writeText(link);
    toast("Link copied.");
  } catch {
    // There is no clipboard over plain HTTP, which is how phones reach `threedice --host`.
    field.select();
    toast(
      document.execCommand("copy") ? "Link copied." : "The link is selected: copy it from there.",
    );
  }
}

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, 10_000, link.href);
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
    send("import", String(file.size), [
      file.size > Number(field.dataset.limit) ? "" : await base64(file),
    ]);
  } catch (error) {
    send("close");
    window.threeDice.notice(`That file could not be read: ${error.message}`);
  }
}

export function stayAwake(playing) {
  wanted = playing;
  if (playing && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  holdLock();
}

function holdLock() {
  lock?.then((held) => held?.release());
  lock =
    wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// A browser lets the lock go whenever the page is hidden.
document.addEventListener("visibilitychange", holdLock);
