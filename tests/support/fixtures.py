import pytest
from playwright.sync_api import expect, sync_playwright

from builder.browsers import launch
from builder.odds import SolvedOdds
from builder.paths import DIST
from support.host import Host
from support.luck import lucky_script
from support.phone import NO_PAUSES, ONE_ENTRY_A_TAP, Phone
from threedice.cli.server import LOOPBACK

PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def solutions():
    return SolvedOdds().solutions


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # A test ends before optimised WebAssembly would pay for its compiling.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def host():
    assert (DIST / "index.html").exists(), "run python3 build.py first"
    with Host(DIST) as host:
        yield host


@pytest.fixture
def new_phone(browser, host, luck):
    """These fail the test: a script error, a breach of the security policy, a request to another
    host, and an entry in the history that no tap has asked for."""
    contexts, problems = [], []

    def new_phone(script="", size=(390, 844), offline=False, errors=False, **options):
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            service_workers="allow" if offline else "block",
            **options,
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        scripts = f"{lucky_script(luck)} {NO_PAUSES} {ONE_ENTRY_A_TAP} {script}"
        context.add_init_script(f"if (location.origin !== 'null') {{ {scripts} }}")
        ours = f"//{LOOPBACK}:"
        context.on("request", lambda r: ours in r.url or r.url[:5] == "file:" or problems.append(r))
        context.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        context.on("console", lambda m: "without a tap" in m.text and problems.append(m.text))
        if not errors:
            context.on("weberror", lambda event: problems.append(event.error))
            context.on("console", lambda m: "Traceback" in m.text and problems.append(m.text))
        return Phone(context.new_page(), host)

    yield new_phone
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
