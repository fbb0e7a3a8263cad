// What is wrong with the words on screen: `{ unmarked, overflowing }`, each a list of descriptions.
() => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const isVisible = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);

  // In the made-up language, plain letters are left only in names, seeds and addresses.
  const said = [
    document.title,
    document.querySelector("meta[name=description]").content,
    ...texts
      .filter(({ parentElement }) => !parentElement.closest("bdi, style, [translate=no], textarea[hidden]"))
      .map(({ data }) => data),
    ...["aria-label", "aria-valuetext", "placeholder"].flatMap((name) =>
      [...top.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    ),
  ];
  const unmarked = said.flatMap((text) => text.match(/[a-z]{2,}/gi) ?? []);

  const overflowing = [];
  const lines = [];
  const SLACK = 1.5;
  for (const text of texts) {
    const parent = text.parentElement;
    if (!isVisible(parent) || getComputedStyle(parent).clipPath === "inset(50%)") continue;
    if (parent.closest(".unseen, select, .flights, .confetti, pre")) continue;
    const report = (what) => overflowing.push(`“${text.data.trim().slice(0, 40)}” ${what}`);
    const range = document.createRange();
    range.selectNodeContents(text);
    // A font's box is taller than its letters.
    const inked = ({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 5,
      bottom: bottom - height / 5,
    });
    const rects = [...range.getClientRects()].filter(({ width }) => width > 1).map(inked);
    const name = parent.closest(".seat bdi.name");
    if (name && name.clientWidth < Math.min(name.scrollWidth, 30) && name.clientWidth > 1) report("has no room");
    // These give way on purpose.
    if (parent.closest("bdi.name, .wins")) continue;
    for (let box = parent; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (box.matches(".scrolls") || (box !== parent && box.matches("fieldset, svg"))) break;
      const clips = style.overflowX !== "visible" || /strict|paint/.test(style.contain);
      const framed = parseFloat(style.borderLeftWidth) > 0 || box.matches("button, body");
      const scrolls = /auto|scroll/.test(style.overflowY) || box === document.body;
      if (clips || framed) {
        const edge = box.getBoundingClientRect();
        const sideways = (r) => r.left < edge.left - SLACK || r.right > edge.right + SLACK;
        const upright = (r) => r.top < edge.top - SLACK || r.bottom > edge.bottom + SLACK;
        if (rects.some((r) => sideways(r) || (upright(r) && !scrolls))) {
          report(`leaves ${box.tagName.toLowerCase()}.${box.className}`);
          break;
        }
      }
      if (style.position === "fixed") break;
    }
    const layer = parent.closest(
      ".notice, .toast, #controls, .sheet-head, .last, .drawer",
    );
    for (const rect of rects) {
      const meets = (other) =>
        other.layer === layer &&
        other.text !== text &&
        Math.min(rect.right, other.right) - Math.max(rect.left, other.left) > SLACK &&
        Math.min(rect.bottom, other.bottom) - Math.max(rect.top, other.top) > SLACK;
      const met = lines.find(meets);
      if (met) report(`runs into “${met.text.data.trim().slice(0, 20)}”`);
      lines.push({ ...rect, layer, text });
    }
  }
  return { unmarked, overflowing };
};
