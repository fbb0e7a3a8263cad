// Brings an element's children up to date with Python's HTML, changing only what differs, so that
// the focus, what is being typed and running animations stay.
const FIELDS = "input, select";

/** Works out what differs, and returns the function that changes it. */
export function planPatch(element, html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const steps = [...childSteps(element, content)];
  return () => {
    for (const step of steps) step();
    for (const field of element.querySelectorAll(FIELDS)) matchMarkup(field);
  };
}

/** An element with no id goes by its field's, which must not be taken from under a typing hand. */
const idOf = (node) => node.id || node.querySelector?.(FIELDS)?.id || "";
const keyOf = (node) => `${node.nodeName} ${idOf(node)}`;

function* childSteps(old, fresh) {
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  const [had, wanted] = [before.map(keyOf), after.map(keyOf)];
  let next = 0;
  for (const [place, node] of after.entries()) {
    const found = had.indexOf(wanted[place], next);
    const passed = before.slice(next, found);
    if (found < 0 || passed.some((each) => idOf(each) && wanted.includes(keyOf(each), place))) {
      const following = before[next] ?? null;
      yield () => old.insertBefore(node, following);
      continue;
    }
    for (const each of passed) yield () => each.remove();
    next = found + 1;
    yield* nodeSteps(before[found], node);
  }
  for (const each of before.slice(next)) yield () => each.remove();
}

/** Whether a fold is `open` is for the reader to say. */
function* nodeSteps(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType === Node.TEXT_NODE) return yield () => Object.assign(old, { data: fresh.data });
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name) && name !== "open") yield () => old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) yield () => old.setAttribute(name, value);
  }
  yield* childSteps(old, fresh);
}

/** A field that has been touched no longer follows its attributes by itself. */
function matchMarkup(field) {
  if (field.options) {
    const chosen = field.querySelector("[selected]");
    if (chosen && !chosen.selected) chosen.selected = true;
  } else if (field.type === "checkbox") field.checked = field.defaultChecked;
  // What Python has not been told of is not Python's to undo.
  else if (field.dataset.change && field.value !== field.defaultValue)
    field.value = field.defaultValue;
}
