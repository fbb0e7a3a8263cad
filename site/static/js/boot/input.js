// A few delegated listeners send the message that a control holds as JSON.
// They start before Python does.
import { expectDialog } from "./entries.js";
import { toggleFullscreen } from "./fullscreen.js";
import { listenToKeys } from "./keys.js";
import { dismiss } from "./notice.js";
import { ignoreSlips } from "./slips.js";
import { tapBesideAThumb } from "./thumb.js";

const root = document.documentElement;

export function listen(page) {
  const device = (name) => {
    if (name === "reload") location.reload();
    else if (name === "dismiss") dismiss();
    else if (name === "fullscreen") toggleFullscreen();
    else page.device?.(name);
  };
  const sendFilledIn = (message, value) => page.send(...JSON.parse(message).slice(0, -1), value);

  ignoreSlips();
  tapBesideAThumb();
  listenToKeys();

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-do], [data-device]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    if (button.dataset.device) device(button.dataset.device);
    if (!button.dataset.do) return;
    const message = JSON.parse(button.dataset.do);
    if (message[0] === "Open") expectDialog();
    if (button.matches(".roll, .tray, .own-seat") && root.dataset.app === "loading")
      rollEarly(page, message);
    else page.send(...message);
  });

  document.addEventListener("input", ({ target }) => {
    if (!target.dataset.change) return;
    const off = target.type === "checkbox" && !target.checked;
    sendFilledIn(target.dataset.change, String(off ? 1 - target.value : target.value));
  });

  // A sandboxed frame fires no submit event, but Enter in a field still clicks the form's button.
  document.addEventListener("click", (event) => {
    const form = event.target.closest("button:not([type])")?.form;
    if (!form) return;
    event.preventDefault();
    sendFilledIn(form.dataset.submit, form.querySelector("input").value);
  });
}

/** Only the first press is kept. Another page's own kind of roll goes as it is. */
function rollEarly(page, message) {
  if (root.hasAttribute("data-early")) return;
  // No dice tumble where the press will throw none: at an open question, or with our own.
  const still = document.querySelector("#roll:is(.faces, [data-chooses])");
  root.dataset.early = still ? "" : "tumbling";
  if (message[0] === "Roll") page.send("RollEarly");
  else page.send(...message);
}
