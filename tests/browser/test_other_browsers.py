"""Run by `python3 build.py test --all-browsers`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from support.games import after, by_hand
from support.host import WASM
from support.phone import NO_PAUSES, READ_TABLE, table_of
from threedice import start
from threedice.challenges import SoloResult, write_challenge
from threedice.games.centennial.learn.questions import deal


def firefox(_):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(request):
    screen = subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True)
    request.addfinalizer(screen.terminate)
    environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options, service)


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return WebDriverWait(self.driver, 90, 0.05).until(
            lambda driver: driver.find_element("css selector", selector)
        )

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def press(self, name):
        self.driver.find_element("xpath", f"//dialog//button[normalize-space()='{name}']").click()

    def table(self):
        return self.driver.execute_script(f"return ({READ_TABLE})()")

    def started(self):
        assert self.find("html:not([data-app=loading])").get_attribute("data-app") == "ready"
        self.driver.execute_script(NO_PAUSES)

    def open(self, address):
        self.driver.get(address)
        self.started()

    def reload(self):
        self.driver.refresh()
        self.started()


@pytest.fixture(params=[firefox, webkit], ids=lambda launch: launch.__name__)
def visitor(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param(request) as driver:
        yield Visitor(driver)


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_a_seeded_game_with_a_reload(visitor, host, game):
    find, table, host.like_pages = visitor.find, visitor.table, game == "lcr"
    visitor.open(f"{host.url}{game}/?seed=123")
    for _ in range(3):
        find("#roll:not([aria-disabled])").click()
    find("html[data-snapshot] #roll:not([aria-disabled])")
    before = table()
    assert (
        before == table_of(after(start(game, 123), before["turns"])) != table_of(start(game, 123))
    )
    visitor.reload()
    assert table() == before
    assert find("html").get_attribute("data-start") == "snapshot"
    find("[data-testid=menu]").click()
    find("#auto").click()
    find("#unfold-result").click()
    find("#sheet-end .chart .winner")
    assert table() == table_of(start(game, 123).finish())
    assert not find("#notice").is_displayed()


def test_pages_change_in_place_and_back_closes_a_dialog(visitor, host):
    find, driver = visitor.find, visitor.driver
    visitor.open(f"{host.url}?seed=123")
    driver.execute_script("window.sameVisit = true")
    find("[data-game=lcr]").click()
    find("#roll:not([aria-disabled])").click()
    find("[data-turns='4']")
    find("#open-rules").click()
    find("dialog[open]")
    driver.back()
    find("[data-page=lcr] dialog:not([open])")
    driver.back()
    find("[data-game=lcr]")
    driver.forward()
    find("[data-turns='4']")
    assert driver.execute_script("return window.sameVisit")


def test_back_after_another_and_a_reload_finds_the_solved_puzzle(visitor, host):
    find = visitor.find
    visitor.open(f"{host.url}centennial/puzzle/?level=2&seed=123")
    find("#dealt-2").click()
    visitor.type("64315")
    find("#sheet-end [data-testid=play-again]").click()
    find("[data-turns='0']")
    visitor.reload()
    visitor.driver.back()
    find("#sheet-end")


def test_a_download_that_is_left_behind_is_no_failure(visitor, host):
    host.bits_per_second, driver = 4e6, visitor.driver
    driver.get(f"{host.url}lcr/?seed=1")
    visitor.find("#progress:not([value='0'])")
    host.bits_per_second = 4e8
    driver.get(f"{host.url}notices/")
    driver.back()
    visitor.find("html[data-app=ready] [data-seed='1']")
    assert not visitor.find("#notice").is_displayed()


def test_a_puzzle_with_a_reload_in_its_second_try(visitor, host):
    find = visitor.find
    visitor.open(f"{host.url}centennial/puzzle/?level=2&seed=123")
    find("#dealt-4").click()
    visitor.type("r26")
    find("html[data-snapshot] [data-tries='2'][data-turns='2']")
    visitor.reload()
    visitor.type("4315")
    assert "2 tries" in find("#sheet-end").text
    assert not find("#notice").is_displayed()


def test_a_hill_with_a_miss_and_a_reload(visitor, host):
    find = visitor.find
    visitor.open(f"{host.url}centennial/learn/?hill=1&seed=25")
    find("#roll").click()
    find("html[data-snapshot] #not-there")
    find("#die-b").click()  # a 3
    visitor.reload()
    find("#not-there")
    visitor.type("d")
    find("#die-a .counted")
    for place, question in enumerate(deal(1, "25")):
        if place and question.throw == "own":
            find("#roll:not([aria-disabled])")
            visitor.type(" ")
        find("#not-there")
        visitor.type("".join("abc"[die] for die in question.way) or "d")
    assert "19 stars" in find("#sheet-end").get_attribute("textContent")
    assert not find("#notice").is_displayed()


def test_a_challenge_is_raced_and_answered(visitor, host):
    find, alone = visitor.find, start("centennial", "123", players=1, manual=1)
    theirs, mine = by_hand(alone, overlook={1, 2, 3, 4}), by_hand(alone)
    challenge = write_challenge(SoloResult.of(theirs, "abc", 95, 1, "Zoë"))
    visitor.open(f"{host.url}centennial/?challenge={challenge}")
    assert "Zoë challenges you!" in find(".welcome").text
    for number, picks in enumerate(mine.entries.split("r ")[1:], 1):
        roll = find("#roll:not([aria-disabled])")
        visitor.type("d") if number > 1 else roll.click()
        find(f"[data-turns='{number}'] #pick-a")
        visitor.type("".join(pick[1:] for pick in picks.split() if pick != "cdone"))
    assert "You win!" in find("#sheet-end").text
    assert visitor.table() == table_of(mine)
    visitor.press("Send the answer")
    find("#share-code").click()
    find(".qr")
    assert "answer=" in find("dialog input[readonly]").get_attribute("value")
    assert not find("#notice").is_displayed()


def test_a_change_of_language_keeps_the_game_and_outlasts_a_reload(visitor, host):
    find, table = visitor.find, visitor.table
    visitor.open(f"{host.url}centennial/?seed=123")
    find("#roll:not([aria-disabled])").click()
    find("html[data-snapshot] #roll:not([aria-disabled])")
    before = table()
    find("[data-testid=menu]").click()
    find("[data-testid=settings]").click()
    find("#language option[value=de]").click()
    assert find("[lang=de] #roll:not([aria-disabled])").get_attribute("textContent") == "Würfeln"
    visitor.reload()
    assert table() == before
    assert find("[lang=de] #roll").text == "Würfeln"
    assert not find("#notice").is_displayed()


def test_unpacking_in_the_page_and_in_the_service_worker(visitor, host):
    host.caching, host.faults[WASM] = "no-store", "cut"
    visitor.driver.get(f"{host.url}lcr/?seed=123")
    assert "cut off" in visitor.find("html[data-app=failed] #notice").text
    host.faults[WASM] = lambda data: data[:-20] + b"?" + data[-19:]
    visitor.driver.refresh()
    assert "arrived damaged" in visitor.find("html[data-app=failed] #notice").text
    host.like_pages, host.faults = True, {}  # which compresses the files once more
    visitor.driver.get(f"{host.url}lcr/guide/")
    visitor.find("html[data-offline=ready]")
    host.faults["*.bin"] = "down"
    visitor.open(f"{host.url}lcr/?seed=123")
    visitor.find("#roll:not([aria-disabled])").click()
    visitor.find("[data-turns='4']")
