"""What every screen has to pass: axe, targets that a finger can hit, and no sideways scroll."""

from builder.paths import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
AUDIT = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`))"""
# Links inside a sentence are exempt, and the file field's target is its label.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, input, summary")]
  .filter((each) => each.checkVisibility() && !each.matches(".guide p a, [type=file]"))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))"""
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
  .some((box) => box.scrollWidth > box.clientWidth)"""

OFF_SCREEN = """() => {
  const parts = [...document.querySelectorAll(
    ".racers .seat, .round .seat > :is(.pawn, .plate), .heap, .sun,"
    + ".tray, .results, .notes > *, .keys, #roll",
  )].filter((part) => part.checkVisibility());
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const seat = (part) => part.closest(".seat") ?? part;
  return boxes.flatMap((box, i) =>
    box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth
      || boxes.some((other, j) => seat(parts[i]) !== seat(parts[j]) && meet(box, other))
      ? [parts[i].getAttribute("class")] : []);
}"""


def audit(phone):
    page = phone.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(AUDIT) == [], scheme
    assert page.evaluate(SMALL_TARGETS) == []
    assert not page.evaluate(SIDEWAYS)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
