import json

import pytest
from playwright.sync_api import expect

from support.audit import audit
from support.child import HILL
from support.finger import Finger

SCROLLS = "document.documentElement.scrollHeight > innerHeight + 1"
ENGLISH = {"lang": "en_US", "localService": True}


def voices(*offered):
    """A browser that has these. Chromium has none when it runs without a screen."""
    return f"""{{
      const speech = {{ said: [], voices: {json.dumps(offered)}, getVoices: () => speech.voices }};
      speech.speak = ({{ text, voice }}) => text && speech.said.push(`${{voice.lang}} ${{text}}`);
      Object.defineProperty(window, "speechSynthesis", {{ value: speech }});
      window.SpeechSynthesisUtterance = function (text) {{ this.text = text; }};
    }}"""


def test_only_a_voice_that_works_offline_speaks_and_only_in_its_language(new_phone):
    phone = new_phone(voices({"lang": "en-GB"}, {"lang": "de-DE", "localService": True}))
    page = phone.open(HILL).answer("r").page
    again = page.get_by_role("button", name="Hear it again")
    expect(page.get_by_test_id("question")).to_be_visible()
    expect(again).to_be_hidden()
    joke = {**ENGLISH, "lang": "en-US", "voiceURI": "com.apple.speech.synthesis.voice.Bahh"}
    found_late = "(more) => speechSynthesis.onvoiceschanged(speechSynthesis.voices.push(...more))"
    page.evaluate(found_late, [joke, ENGLISH])
    phone.click(again).speak("de").click(page.locator("#hear-again"))
    said = [each.partition("?")[0] for each in page.evaluate("speechSynthesis.said")]
    assert said == ["en_US Can you find 1", "de-DE Siehst du die 1"]
    phone.speak("es")
    expect(page.locator("#hear-again")).to_be_hidden()


def test_a_hill_with_mistakes_from_the_home_page_offline_and_through_a_reload(new_phone):
    phone = new_phone(voices(ENGLISH), size=(320, 568), offline=True)
    page = phone.page
    phone.open().go_offline()
    expect(page.get_by_role("link", name="Learn to add")).to_be_in_viewport(ratio=1)
    phone.click(page.get_by_role("link", name="Learn to add")).has("[data-page='centennial/learn']")
    expect(page.locator("h1")).to_have_text("Hill 1")
    audit(phone.open(HILL).answer("rbara").reload().answer("-"))
    expect(page.locator(".counted text")).to_have_text(["1", "2", "3"])
    for code in "de", "es", "en":
        assert not phone.speak(code).page.evaluate(SCROLLS)
    phone.answer("brb")
    for dialog in "hills", "stats", "menu":
        audit(phone.click(page.locator(f"#open-{dialog}")))
        assert not phone.dialog.evaluate("(sheet) => sheet.scrollHeight > sheet.clientHeight")
        phone.press("Close")
    audit(phone.click(page.locator("#child-1")).press("Give a name"))
    page.keyboard.type("Mia\n")
    expect(phone.dialog.get_by_role("button", name="Mia")).to_contain_text("3")
    phone.press("Done").go_home()
    expect(page.locator("[data-learn]")).to_contain_text("Hill 1 of 6 · MiaContinue")


def test_by_keyboard_and_by_ear_with_the_animations_on(new_phone):
    phone = new_phone("window.keepPauses = true;", reduced_motion="no-preference").open(HILL)
    page, spoken = phone.page, phone.page.locator("#spoken")
    page.keyboard.press("Space")
    expect(spoken).to_contain_text("Your turn: 2, 1, 5")
    expect(page.get_by_role("group", name="Dice")).to_be_focused()
    page.keyboard.press("Space")  # which picks no die
    page.keyboard.press("b")
    expect(page.locator(".hop")).to_have_count(1)
    expect(spoken).to_contain_text("Can you find 2?")
    page.keyboard.press("a")
    expect(page.get_by_role("img", name="2 stars")).to_be_visible()


@pytest.mark.parametrize("second", ["click", "Space"])
def test_a_second_press_gives_no_answer_to_a_question_that_was_not_seen(phone, second):
    page = phone.open(HILL).page
    finger = Finger(phone).over(phone.roll).tap()
    page.wait_for_selector("#not-there", state="attached")
    finger.tap(every=0.7) if second == "click" else page.keyboard.press(second)
    phone.answer("b")
    expect(page.get_by_role("img", name="1 star")).to_be_visible()


def test_an_impatient_tap_where_roll_was_is_no_answer(new_phone):
    phone = new_phone(reduced_motion="no-preference").open(HILL).answer("r")
    is_hit = phone.page.locator("#not-there").evaluate("""(button) => {
      button.getAnimations()[0].currentTime = 600;
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")
    assert not is_hit
    expect(phone.answer("-").page.locator("#spoken")).to_contain_text("Look again for 1")


def test_a_finger_that_never_stops_gets_through_to_roll(phone):
    page = phone.open(HILL).climb(10).rest().page
    page.keyboard.press("Space")
    page.wait_for_selector("#not-there")
    finger = Finger(phone).over(page.locator("#not-there")).tap()
    page.wait_for_selector("#roll:not([aria-disabled])")
    finger.tap(every=0.3)
    phone.at_turn(9)


def test_a_double_tap_on_a_hill_does_not_roll_past_its_idea(new_phone):
    phone = new_phone(size=(360, 640)).open(HILL)
    phone.click(phone.page.locator("#open-hills"))
    finger = Finger(phone).over(phone.page.locator("#hill-5")).tap()
    expect(phone.page.locator("h1")).to_have_text("Hill 5")
    assert finger.is_on() is not None
    finger.tap()
    phone.click(phone.page.locator("#open-hills"))  # answered only after that tap has been
    expect(phone.dialog).to_be_visible()
    assert phone.table["turns"] == 0
