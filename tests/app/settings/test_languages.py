"""Games in Spanish and German, and a change of language in the middle of one."""

import json

import pytest

from support.tab import Store, Tab
from threedice import start
from threedice.replays import write_replay


@pytest.mark.parametrize(
    ("code", "names", "told"),
    [
        ("es", ("Tú", "Robot 1"), ("Sacas 2, 3, 5: no hay 1.", "Robot 1 saca")),
        ("de", ("Du", "Roboter 1"), ("Du würfelst 2, 3, 5: keine 1.", "Roboter 1 würfelt")),
    ],
)
def test_you_are_spoken_to_and_the_others_about(code, names, told):
    tab = Tab(Store(), "centennial/?seed=123", language=code).play(2)
    assert tab.names == names
    assert all(said.startswith(start) for said, start in zip(tab.said, told, strict=True))


def test_a_change_keeps_the_game_and_leaves_nothing_in_the_old_language():
    address = "centennial/?seed=5&manual=1"

    def played(code):
        tab = Tab(Store(), address, language=code).play(1)
        tab.send("Prefer", "odds", "1")
        return tab

    tab = played("de")
    tab.send("Hint")
    match, stored = tab.match, dict(tab.store)
    tab.speak("es")
    assert tab.match == match
    assert tab.store == stored
    assert "Tipp" not in tab.text("table") and "Buscas el 1" in tab.text("table")
    for code in ("en", "de"):
        changed = Tab(Store(), "centennial/?seed=3", language="es").play(2).speak(code)
        all_along = Tab(Store(), "centennial/?seed=3", language=code).play(2)
        assert changed.model.tip
        for part in ("caption", "table", "controls", "panels"):
            assert changed.screen[part] == all_along.screen[part]


def test_a_replay_changes_too():
    replay = Tab(Store(), f"lcr/?replay={write_replay(start('lcr', 1).finish())}").speak("de")
    assert replay.names[:2] == ("Spieler 1", "Roboter 1")


@pytest.mark.parametrize("address", ["lcr/?chips=99", "lcr/?replay=x", "lcr/?seed=123。"])
def test_notices_that_stand_are_said_again(address):
    def troubled(code):
        store = Store({"threedice:names": "{"})
        tab = Tab(store, address, language=code)
        tab.import_file(b"{")
        store.full = True
        return tab.play(1)

    changed = troubled("en").speak("es").speak("de").standing
    assert len(changed) == 4 and changed == troubled("de").standing


def test_default_names_are_never_stored_in_a_language():
    store = Store()
    tab = Tab(store, "lcr/?players=5&mode=device&seed=10", language="de").rename(["Oma"]).finish()
    winner = tab.match.winner
    assert winner > 3 and f"Spieler {winner}" in tab.text("dialog")
    assert "Spieler" not in "".join(store.values()) + tab.export().decode()
    assert json.loads(store["threedice:names"])["line"] == ["Oma"]

    later = Tab(store, "lcr/?players=3&mode=device&seed=2", language="es").finish()
    assert later.names == ("Oma", "Jugador 2", "Jugador 3")
    assert f"Jugador {winner} : 1 victoria" in later.text("dialog")  # who is not at this table


def test_a_typed_name_is_never_translated():
    store = Store()
    names = ["", "", "", "Player 9", "CPU 7"]
    winner = Tab(store, "lcr/?players=5&mode=device&seed=10").rename(names).finish().match.winner
    later = Tab(store, "lcr/?players=3&mode=device&seed=2", language="de").finish()
    assert f"{names[winner - 1]} : 1 Sieg" in later.text("dialog")


def test_a_link_is_the_same_in_every_language_and_its_message_is_not():
    links, messages = set(), set()
    for code in ("es", "de", "en"):
        tab = Tab(Store(), "lcr/?seed=1").finish().speak(code)
        links.add((tab.query, tab.link("dice"), tab.link("replay")))
        messages.add(tab.message)
    assert len(links) == 1
    assert len(messages) == 3


def test_a_refusal_is_translated_down_to_its_quotation_marks():
    assert Tab(Store(), "lcr/?chips=99", language="de").notices == [
        "Dieser Link lässt sich nicht öffnen: „chips“ muss eine ganze Zahl von 1 bis 10 sein, "
        "nicht „99“. Deine Spiele bleiben, wie sie sind."
    ]


@pytest.mark.parametrize("page", ["lcr/", "lcr/dice/"])
def test_the_letters_have_a_legend_where_they_need_one(page):
    tab = Tab(Store(), page)
    assert not tab.find("table", "#legend")
    assert "izquierda centro derecha" in tab.speak("es").text("table")
    assert tab.find("table", "#legend")
    assert "links Mitte rechts" in tab.speak("de").text("table")


def test_no_exclamation_mark_is_left_on_a_line_of_its_own():
    tab = Tab(Store(), "lcr/?seed=5", language="es").finish()
    nested = tab.values("dialog", ".words, .words > b, .words > b > bdi")
    assert nested == ["¡Gana Robot 2!", "Robot 2!", "Robot 2"]
