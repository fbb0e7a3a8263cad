// Brings the table and its buttons up to date, place by place. Their parts never change order and
// hold no fields, so Idiomorph's search for matches would only slow a throw down.

/**
 * Works out what differs, and returns the function that changes it.
 * An element marked `data-same` stands for the one with its id that is on the page already.
 */
export function planPatch(region, fresh) {
  const steps = [...childSteps(region, fresh)];
  return () => {
    for (const step of steps) step();
  };
}

function* childSteps(old, fresh) {
  const before = [...old.childNodes];
  const after = [...fresh.childNodes];
  for (const [place, node] of after.entries()) {
    const was = before[place];
    if (!was) yield () => old.append(node);
    else if (was.nodeName !== node.nodeName || was.id !== node.id)
      yield () => was.replaceWith(node);
    else if (was.isEqualNode(node)) continue;
    else if (was.nodeType === Node.TEXT_NODE) yield () => Object.assign(was, { data: node.data });
    else yield* elementSteps(was, node);
  }
  for (const node of before.slice(after.length)) yield () => node.remove();
}

function* elementSteps(old, fresh) {
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) yield () => old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) yield () => old.setAttribute(name, value);
  }
  yield* childSteps(old, fresh);
}
