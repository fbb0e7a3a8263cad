"""The .po files against the source."""

import ast
import json
import re
from datetime import date
from decimal import Decimal

import pytest
from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal, format_percent

from app.core.translation import Translation
from app.daily.days import day_in_words
from builder import catalogues as po
from builder.catalogues import catalogues, forms, gaps, update_catalogues, wrong_placeholders
from builder.languages import edition, editions
from builder.messages import template
from builder.paths import DIST, ENGINE, SITE
from builder.tools import BuildError
from support import tab
from threedice.text import figure, listed, percentage

CODES = list(catalogues())
SOURCE = template()
CHIPS = "{n} chip left to {name}"


@pytest.mark.parametrize("code", CODES)
def test_nothing_is_missing_stale_or_wrongly_filled(code):
    catalogue = catalogues()[code]
    wrong = [*gaps(catalogue, SOURCE), *wrong_placeholders(catalogue, SOURCE)]
    assert not wrong, "\n".join(["Run python3 build.py words, and translate:", *wrong])


def test_the_check_finds_each_kind_of_gap():
    catalogue = catalogues()["es"]
    catalogue.delete("Close")
    catalogue["Rules"].string = ""
    catalogue["Share"].flags.add("fuzzy")
    catalogue[CHIPS].string = (catalogue[CHIPS].string[0], "")
    catalogue["{n} turn"].id = "{n} turn", "{n} older turns"
    catalogue.add("No longer said", "Ya no se dice")
    missing = ("Close", "Rules", "Share", CHIPS, "{n} turn")
    assert set(gaps(catalogue, SOURCE)) == {
        *(f"missing or marked fuzzy: {each}" for each in missing),
        "stale: No longer said",
    }
    partly = Translation(edition("es", "Español", catalogue, SOURCE).for_python)
    assert [partly.gettext(each) for each in ("Share", "Settings")] == ["Share", "Ajustes"]
    assert partly.ngettext("{n} turn", "{n} turns", 2) == "{n} turns"


@pytest.mark.parametrize(
    ("begins", "old", "new"),
    [
        ("{name} wins!", "{name}", "{nombre}"),
        ("{name} wins!", "{name}", "alguien"),
        ("{name} wins!", "{name}", "{name} {"),
        ("Close", "Cerrar", "Cerrar {name}"),
        (CHIPS, "{name}", "ti"),
        ("The easiest number", "{{easiest}}", "{easiest}"),
        ("For a class", "../worksheet/", "../ejercicios/"),
    ],
)
def test_a_wrong_placeholder_stops_the_build(begins, old, new):
    catalogue = catalogues()["es"]
    entry = next(each for each in catalogue if forms(each.id)[0].startswith(begins))
    said = tuple(form.replace(old, new) for form in forms(entry.string))
    entry.string = said if entry.pluralizable else said[0]
    with pytest.raises(BuildError, match="must be as in the English"):
        edition("es", "Español", catalogue, SOURCE)


def test_no_message_is_hidden_from_the_translators():
    """Babel sees no call inside an f-string before Python 3.12."""
    known = {form for message in SOURCE for form in forms(message.id)}
    folders = ENGINE / "threedice", *(SITE / name for name in ("app", "games", "pages", "builder"))
    said = {
        call.args[call.func.id == "pgettext"]
        for folder in folders
        for path in folder.rglob("*.py")
        if path.parent.name != "cli"
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "N_", "ngettext", "pgettext")
    }
    assert not any(isinstance(each, ast.JoinedStr) for each in said)
    assert {each.value for each in said if isinstance(each, ast.Constant)} - known == set()
    scripts = " ".join(path.read_text("utf-8") for path in (SITE / "static").rglob("*.js"))
    assert set(re.findall(r'\b(?:_|ngettext)\(\s*"(.*?)"', scripts)) - known == set()


@pytest.mark.parametrize("code", CODES)
def test_numbers_and_dates_are_as_unicodes_locale_data_has_them(code):
    locale = Locale.parse(code, sep="-")
    with tab.edition(code).spoken():
        assert figure(1234567.25, 2) == format_decimal(Decimal("1234567.25"), locale=locale)
        assert figure(0.5, 1) == format_decimal(0.5, locale=locale)
        assert percentage(0.37) == format_percent(0.37, locale=locale)
        for day in (date(2026, month, month) for month in range(1, 13)):
            assert day_in_words(day) == format_date(day, "long", locale)


def test_lists_and_four_digits():
    said = []
    for code in ("en", "es", "de"):
        with tab.edition(code).spoken():
            said.append(listed(map(figure, (7, 1000, 20000))))
    assert said == ["7, 1,000 and 20,000", "7, 1000 y 20.000", "7, 1.000 und 20.000"]


def test_a_language_is_added_by_one_command(tmp_path, monkeypatch, capsys):
    for name, place in (("CATALOGUES", tmp_path), ("ROOT", tmp_path), ("DIST", tmp_path / "site")):
        monkeypatch.setattr(po, name, place)
    update_catalogues("pl")
    assert f"pl.po: {len(SOURCE)} to translate" in capsys.readouterr().out
    path = tmp_path / "pl.po"
    blank = 'msgid_plural "{n} chips"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    filled = blank.replace('""', '"%s"') % ("żeton", "żetony", "żetonów")
    path.write_text(path.read_text("utf-8").replace(blank, filled), "utf-8")
    update_catalogues()
    _english, polish = editions()
    assert polish.code == "pl"
    assert polish.name == "Polski"
    chips = Translation(polish.for_python)
    counted = [chips.ngettext("{n} chip", "", n) for n in (1, 2, 5, 101, 1012, 1022)]
    assert counted == ["żeton", "żetony", "żetonów", "żetonów", "żetonów", "żetony"]
    with pytest.raises(BuildError, match="no language's code"):
        update_catalogues("klingon")


@pytest.mark.parametrize("code", CODES)
def test_the_installed_app_is_the_same_app_in_another_language(code):
    english, own = (
        json.loads((DIST / f"manifest{part}.webmanifest").read_bytes()) for part in ("", f".{code}")
    )
    assert own["lang"] == code
    differing = {name for name in english if english[name] != own[name]}
    assert differing == {"lang", "description", "shortcuts"}
