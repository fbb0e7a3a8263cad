"""A climb that was begun before the dice were picked: a game of I’ll count, on the same course."""

from threedice.dice import key_of
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.learn.hills import HILLS
from threedice.games.centennial.learn.questions import Question
from threedice.games.centennial.learn.race import Standing
from threedice.games.centennial.rules import DONE
from threedice.match import Match


def plain_standing(number: int, seed: str, children: int, answered: int) -> Standing:
    """Every step that the dice held was taken, so the count of answers says where it stands."""
    hill = HILLS[number]
    rules = {"top": hill.top, "oneway": not hill.and_back, "steal": hill.stealing}
    table = {"manual": 1, "people": children, "first": key_of(seed) % children + 1}
    match, asked = Match.begin(CENTENNIAL, {**rules, **table}, seed), list[Standing]()
    while not match.winner and len(asked) <= answered:
        if not (match.choosing and match.last):
            match = match.roll()
            continue
        seat, race, choice = match.seat, match.state, match.choices[0]
        throw = match.last
        question = Question(race.needs(seat), throw.faces, "own" if throw.seat == seat else "rival")
        if choice != DONE or not question.way:  # nobody was asked for a sum that had been used up
            asked.append(Standing(race.steps, match.turns, seat, question))
        match = match.choose(choice)
    if len(asked) > answered:
        return asked[-1]
    return asked[-1]._replace(steps=match.state.steps, winners=(match.state.winner,))
