// A few delegated listeners turn presses into messages. They start before Python does.
import { toggleFullscreen } from "./fullscreen.js";
import { listenToKeys } from "./keys.js";
import { dismiss } from "./notice.js";
import { ignoreSlips } from "./slips.js";

const root = document.documentElement;

export function listen(page) {
  const device = (name, value) => {
    if (name === "reload") location.reload();
    else if (name === "dismiss") dismiss();
    else if (name === "fullscreen") toggleFullscreen();
    else page.device?.(name, value);
  };

  ignoreSlips();
  if (root.dataset.app) listenToKeys();

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-do], [data-device]");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    const { do: name, device: wanted, value = "" } = button.dataset;
    if (wanted) device(wanted, value);
    else if (name === "roll" && root.dataset.app === "loading") rollEarly(page, value);
    else page.send(name, value);
  });

  document.addEventListener("input", ({ target }) => {
    if (!target.dataset.change) return;
    const off = target.type === "checkbox" && !target.checked;
    page.send(target.dataset.change, target.dataset.value ?? "", [
      String(off ? 1 - target.value : target.value),
    ]);
  });

  // A sandboxed frame fires no submit event, but Enter in a field still clicks the form's button.
  document.addEventListener("click", (event) => {
    const form = event.target.closest("button:not([type=button])")?.form;
    if (!form) return;
    event.preventDefault();
    const texts = [...form.querySelectorAll("input")].map((field) => field.value);
    page.send(form.dataset.submit, "", texts);
  });
}

function rollEarly(page, value) {
  if (root.hasAttribute("data-early")) return;
  root.dataset.early = "";
  page.send("roll", value || "early");
}
