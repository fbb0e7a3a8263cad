from support.child import LEARN, Child

SUMS = f"{LEARN}?hill=2&seed=99"


def heard(child):
    return [text for text in child.aloud if text]


def spoken_after(child, *message):
    return [values for kind, *values in child.send(*message) if kind == "Speak"]


def test_the_idea_the_question_the_sum_and_the_praise_are_spoken():
    child = Child(address=SUMS).tap("rbarabac").wait()
    assert heard(child) == [
        "Add two dice. After 6, count back down.",
        *("Can you make 1?", "Well done! 1!", "Can you make 2?", "That’s it! 2!"),
        *("Can you make 3?", "2", "2 plus 4 makes 6! Too many for 3!"),
        *("Can you make 3? Try two dice.", "2", "Now you’ve got it! 2 plus 1 makes 3!"),
    ]
    assert heard(child.climb())[-1] == "You win! 23 stars."


def test_it_is_in_the_pages_language_and_no_number_reads_as_an_ordinal():
    child = Child(address=SUMS, language="de").tap("rbarac")
    assert heard(child)[-3] == "Findest du die 3?" and heard(child)[-1].endswith("2 plus 1 ist 3!")


def test_an_answer_or_a_dialog_cuts_the_voice_short_but_a_roll_hears_the_praise_out():
    child = Child(address=SUMS).tap("rba").wait()
    assert spoken_after(child, "Roll") == [["", False]]
    assert spoken_after(child.wait(), "PickDie", "a") == [["2", True]]
    assert spoken_after(child, "Open", "menu") == spoken_after(child, "Hidden") == [["", True]]


def test_it_can_be_heard_again_until_the_sound_is_turned_off():
    child = Child(address=SUMS).tap("r").wait()
    again = [["Can you make 1? Tap one die, or add some up.", True]]
    assert spoken_after(child, "HearAgain") == again and child.find("table", "#hear-again")
    child.send("Prefer", "mute", "1")
    child.aloud.clear()
    assert not child.find("table", "#hear-again") and not spoken_after(child, "HearAgain")
    assert child.climb().aloud == []


def test_of_two_children_the_one_who_is_asked_is_named():
    child = Child(address=SUMS).name("Mia").name("Tom").choose("Mia", seat=2).climb(answers=3)
    assert heard(child)[-1].startswith("Mia’s turn.")
    assert heard(child.tap("r").wait())[-1] == "Mia: Can you make 1?"
