// Brings the table and its buttons up to date, place by place. Their parts never change order and
// hold no fields, so Idiomorph's search for matches would only slow a throw down.

/** An element marked `data-same` stands for the one with its id that is on the page already. */
export function patch(region, fresh) {
  const standIns = [...fresh.querySelectorAll("[data-same]")];
  const known = standIns.map(({ id }) => document.getElementById(id));
  patchChildren(region, fresh);
  standIns.forEach((standIn, place) => {
    if (standIn.isConnected) standIn.replaceWith(known[place]);
  });
}

function patchChildren(old, fresh) {
  const before = [...old.childNodes];
  const after = [...fresh.childNodes];
  after.forEach((node, place) => {
    const was = before[place];
    if (!was) old.append(node);
    else if (was.nodeName !== node.nodeName || was.id !== node.id) was.replaceWith(node);
    else if (was.isEqualNode(node) || node.hasAttribute?.("data-same")) return;
    else if (was.nodeType === Node.TEXT_NODE) was.data = node.data;
    else patchElement(was, node);
  });
  for (const node of before.slice(after.length)) node.remove();
}

function patchElement(old, fresh) {
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}
