"""Run by `python3 build.py test --all-browsers`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from support.games import after
from support.phone import NO_PAUSES, READ_TABLE, table_of
from threedice import start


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


@pytest.fixture(params=[firefox, webkit], ids=lambda launch: launch.__name__)
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param(request) as driver:
        yield driver


@pytest.mark.parametrize("game", ["centennial", "lcr"])
def test_a_seeded_game_with_a_reload(driver, host, game):
    def find(selector):
        return WebDriverWait(driver, 90, 0.05).until(
            lambda d: d.find_element("css selector", selector)
        )

    def table():
        return driver.execute_script(f"return ({READ_TABLE})()")

    def started():
        assert find("html:not([data-app=loading])").get_attribute("data-app") == "ready"
        driver.execute_script(NO_PAUSES)

    driver.get(f"{host.url}{game}/?seed=123")
    started()
    for _ in range(3):
        find("#roll:not([aria-disabled])").click()
    find("html[data-snapshot] #roll:not([aria-disabled])")
    before = table()
    assert (
        before == table_of(after(start(game, 123), before["turns"])) != table_of(start(game, 123))
    )
    driver.refresh()
    started()
    assert (table(), find("html").get_attribute("data-start")) == (before, "snapshot")
    find("#beside-roll").click()
    find("#unfold-chart").click()
    find("#sheet-end .chart .winner")
    assert table() == table_of(start(game, 123).finish())
    assert not find("#notice").is_displayed()
