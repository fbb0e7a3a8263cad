import re

from playwright.sync_api import expect

from support.games import after
from support.phone import table_of
from threedice import start
from threedice.odds import chances
from threedice.replays import write_replay


def test_odds_stats_and_a_replay_of_a_kept_game(phone):
    page = phone.open("centennial/?seed=123").page
    phone.switch("Show the odds")
    expect(page.locator(".chance")).to_have_text(["52% to win", "48% to win"])
    expect(page.locator(".sun")).to_contain_text("42% of throws")
    match = after(start("centennial", 123), 6)
    expect(phone.play(3).page.locator(".chance").first).to_contain_text(
        f"{chances(match).win[0]:.0%}"
    )
    expect(
        phone.finish().unfold().dialog.get_by_role("img", name=re.compile("Turning point"))
    ).to_be_visible()
    phone.press("Close").press("Stats")
    expect(phone.dialog).to_contain_text("the odds predicted 0.5.")
    phone.click(phone.press("Close").press("Kept games").dialog.get_by_role("link", name="won"))
    page.wait_for_url("**/?replay=*")
    before = phone.started().stored()
    phone.press("Step").press("Step").press("Back").at_turn(1)
    page.get_by_role("slider").fill("40")
    phone.at_turn(40).press("Play").at_turn(45)
    assert phone.table == table_of(match.finish())
    assert phone.stored() == before
    page.get_by_role("link", name="Try it").click()
    page.wait_for_url("**/?seed=123")
    assert phone.started().table == table_of(start("centennial", 123))
    assert phone.play(1).reload().table["turns"] == 2


def test_a_cut_replay_link_says_so(phone):
    phone.open(f"lcr/?replay={write_replay(start('lcr', 1).finish())[:-3]}")
    expect(phone.notice).to_contain_text("it is cut short or has been altered")
    assert phone.play(1).table["turns"] > 0
