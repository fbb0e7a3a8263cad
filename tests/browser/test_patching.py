"""The one patcher, by itself."""

import json
from random import Random

import pytest

from builder.paths import SITE

PATCH = (SITE / "static" / "js" / "app" / "patch.js").read_text("utf-8").replace("export ", "")


@pytest.fixture
def run(browser):
    """`script` has `draw(html)`, and `given`."""
    with browser.new_page() as page:
        draw = "const draw = (html) => planPatch(document.body, html)();"
        yield lambda script, given=None: page.evaluate(
            f"() => {{ {PATCH} {draw} const given = {json.dumps(given)}; {script} }}"
        )


def markup(random, depth=0):
    parts = []
    for id in random.sample("abcde", random.randint(0, 4 - depth)):
        name = random.choice(["div", "span", "input", "text"])
        named = f' id="{id}{depth}"' * random.randint(0, 1)
        opening = f"<{name}{named}{random.choice(['', ' hidden', ' class=x', ' class=y'])}>"
        inside = "" if name == "input" else f"{markup(random, depth + 1)}</{name}>"
        parts.append(id if name == "text" else opening + inside)
    return "".join(parts)


def test_any_markup_becomes_any_other(run):
    random = Random(0)
    script = """return given.filter((html) => {
      draw(html);
      const wanted = Object.assign(document.createElement("body"), { innerHTML: html });
      return !document.body.isEqualNode(wanted);
    });"""
    assert run(script, [markup(random) for _ in range(2000)]) == []


@pytest.mark.parametrize("around", ["<div>No</div>{}", "{}", "<p></p><div></div>{}<div></div>"])
def test_a_field_keeps_its_focus_and_text_whatever_comes_and_goes_around_it(run, around):
    field = "<div><label></label><input id=seed type=text></div>"
    script = """draw(given[0]);
      Object.assign(seed, { value: "typed" }).focus();
      draw(given[1]);
      return [document.activeElement.id, seed.value];"""
    assert run(script, [f"<p></p>{field}", around.format(field)]) == ["seed", "typed"]


def test_fields_that_python_knows_of_show_what_it_draws(run):
    fields = """<input id=a type=text data-change=x value=Ann><input id=b type=checkbox checked>
      <select id=c><option>1<option selected>2</select>"""
    script = """draw(given);
      [a.value, b.checked, c.value] = ["Bo", false, "1"];
      draw(given);
      return [a.value, b.checked, c.value];"""
    assert run(script, fields) == ["Ann", True, "2"]


def test_a_new_line_in_a_log_leaves_the_others_as_they_are(run):
    script = """const log = (...ids) => draw(ids.map((id) => `<p id=${id}></p>`).join(""));
      log("b", "a");
      const kept = b;
      log("c", "b");
      return kept === b;"""
    assert run(script)
