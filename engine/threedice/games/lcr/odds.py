"""What lets the shared solver and simulator work quickly on Left Right Center."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise

from threedice.dice import all_throws
from threedice.game import BREATHER, Playouts, Random, Shortcuts
from threedice.games.lcr import rules
from threedice.games.lcr.rules import CENTRE, MOST_DICE, NEW_CHIPS, USUAL_CHIPS, Circle
from threedice.text import N_

_SOLVED_SEATS = (3, 4, 5)

# Where chips go, how many Ws there are, and whether they take the centre.
_Outcome = tuple[tuple[int, ...], int, bool]


@lru_cache(maxsize=10 * (MOST_DICE + 1))
def _outcomes(seat: int, dice: int, players: int, wild: bool) -> list[_Outcome]:
    """What the rules make of each throw, asked once."""
    rolls = _rolls(dice, wild)
    known = {
        rolled: (
            tuple(move.target for move in rules.passes(rolled, seat, players)),
            rolled.count("W"),
            rules.takes_centre(rolled),
        )
        for rolled in set(rolls)
    }
    return [known[rolled] for rolled in rolls]


@lru_cache(maxsize=2 * (MOST_DICE + 1))
def _rolls(dice: int, wild: bool) -> list[str]:
    return ["".join(sorted(rules.symbols(faces, wild))) for faces in all_throws(dice)]


def _playouts(circle: Circle, random: Random) -> Playouts:
    players, dot_out = circle.players, circle.dot_out
    following = [rules.left_of(seat, players) for seat in range(players + 1)]
    by_dice: list[list[list[_Outcome]]] = [[]]
    for seat in range(1, players + 1):
        by_dice.append([_outcomes(seat, n, players, circle.wild) for n in range(MOST_DICE + 1)])
        yield None
    while True:
        piles, seat, turns, winner = list(circle.piles), circle.seat, 0, 0
        while not winner:
            if held := piles[seat]:
                outcomes = by_dice[seat][held if held < MOST_DICE else MOST_DICE]
                targets, wilds, jackpot = outcomes[int(random() * len(outcomes))]
                for target in targets:
                    piles[target] += 1
                    piles[seat] -= 1
                if dot_out and not targets and held + piles[CENTRE] == sum(piles):
                    winner = seat
                elif jackpot:
                    piles[seat] += piles[CENTRE]
                    piles[CENTRE] = 0
                elif wilds:
                    while wilds and (victim := rules.richest(piles, seat)):
                        piles[victim] -= 1
                        piles[seat] += 1
                        wilds -= 1
                    winner = 0 if dot_out else rules.last_holder(piles)
                elif not piles[seat]:  # only a pile that runs out can end the game
                    if not dot_out:
                        winner = rules.last_holder(piles)
                    elif piles[CENTRE] == sum(piles):
                        piles[1:] = [NEW_CHIPS] * players
            seat = following[seat]
            turns += 1
            if not turns % BREATHER:
                yield None
        yield winner, turns


def _solution(circle: Circle) -> str:
    standard = not (circle.wild or circle.dot_out) and circle.starting_chips == USUAL_CHIPS
    return f"lcr-{circle.players}" if standard and circle.players in _SOLVED_SEATS else ""


def _turned(circle: Circle) -> bytes:
    return bytes(circle.piles[circle.seat :] + circle.piles[1 : circle.seat])


def _layers(circle: Circle) -> Iterator[list[Circle]]:
    """Chips never leave the centre, so positions are solved from the fullest centre down."""
    players, total = circle.players, USUAL_CHIPS * circle.players
    for held in range(2, total + 1):
        layer: list[Circle] = []
        # Each way to put dividers among a row of chips is one way to share them out.
        for dividers in combinations(range(held + players - 1), players - 1):
            edges = (-1, *dividers, held + players - 1)
            piles = (total - held, *(b - a - 1 for a, b in pairwise(edges)))
            if not rules.last_holder(piles):
                layer.append(circle._replace(piles=piles, seat=1))
        yield layer


SHORTCUTS = Shortcuts(
    _playouts,
    _solution,
    _turned,
    _layers,
    solved=tuple({"players": players} for players in _SOLVED_SEATS),
    assumes={"wild": N_("The odds assume that every W takes from the richest opponent.")},
)
