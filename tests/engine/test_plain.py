import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from threedice import start
from threedice.dice import clean_seed
from threedice.games import GAMES
from threedice.links import read_link
from threedice.plain import oddities, plain_seed


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        *((f"123{tail}", "123") for tail in ("。", "**", "_", "~", "`", "»", "…", "*.", "！ ”")),
        ("１２３", "123"),
        ("Mom’s", "mom's"),
        ("“a” b", '"a" b'),
        ("İstanbul", "istanbul"),
        ("İ\u0307", "i"),
        ("\u200e1\u200b2\ufeff3\u202c", "123"),
        ("❤\ufe0f", "❤"),
        ("e\u200b\u0301", "é"),
        ("***", ""),
    ],
)
def test_what_keyboards_and_chat_apps_do_is_undone(typed, plain):
    assert plain_seed(typed) == plain_seed(clean_seed(typed)) == plain
    assert oddities(clean_seed(typed))


@pytest.mark.parametrize("seed", ["a*b", "_a", "¿qué", "a。b", "👩\u200d👧", "007", "a-", "5€"])
def test_a_plain_seed_is_left_alone(seed):
    assert plain_seed(seed) == seed
    assert oddities(seed) == []


@settings(max_examples=500)
@given(
    st.text(st.sampled_from("aİi\u0307\u200b*.。 ’ﬁ´Σℌ") | st.characters(codec="utf-8"), max_size=3)
)
def test_the_plain_form_is_plain(text):
    assert plain_seed(plain_seed(text)) == plain_seed(text)


def test_a_seed_in_a_link_or_a_call_keeps_its_dice():
    assert read_link(GAMES["lcr"], "seed=123。").seed == start("lcr", "123。").seed == "123。"
