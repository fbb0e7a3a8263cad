"""Whatever a test leaves to chance comes out the same on every run, drawn from its name."""

from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from app.odds import forecast
from threedice import fresh

# Pyodide's os.urandom ends here. A cookie counts the phone's pages, so that no two draw alike.
_IN_THE_PAGE = """{
  const page = Number(document.cookie.match(/page=(\\d+)/)?.[1] ?? 0) + 1;
  document.cookie = `page=${page}; path=/`;
  let state = LUCK + page * 2 ** 16;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let at = 0; at < bytes.length; at++) {
      const mixed = Math.imul(++state ^ (state >>> 15), 0x9e3779b1);
      bytes[at] = Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 24;
    }
    return array;
  };
}"""


def pytest_addoption(parser):
    parser.addoption("--luck", default="", help="any word, for other fresh seeds and ids")


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    name = request.node.nodeid + request.config.getoption("--luck")
    random = Random(name)
    monkeypatch.setattr(fresh, "os", SimpleNamespace(urandom=random.randbytes))
    monkeypatch.setattr(forecast, "Random", partial(Random, name))
    return random


def lucky_script(luck):
    return _IN_THE_PAGE.replace("LUCK", str(luck.getrandbits(31)))
