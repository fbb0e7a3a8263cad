"""What lets the shared solver and simulator work quickly on Left Right Center."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from math import floor

from threedice.dice import FACES, Faces, all_throws
from threedice.game import BREATHER, Playout, Playouts, Random, Shortcuts
from threedice.games.lcr import rules
from threedice.games.lcr.rules import CENTRE, MOST_DICE, NEW_CHIPS, USUAL_CHIPS, Circle
from threedice.text import N_

_SOLVED_SEATS = (3, 4, 5)
# By seats: the chips left in play at which the endgame begins. It then has about a thousand
# positions, and fewer chips than a new deal.
_ENDGAME = {3: 8, 4: 9, 5: 7, 6: 6, 7: 5, 8: 4, 9: 4, 10: 4}

# Where chips go and how many, how many Ws there are, and whether they take the centre.
_Outcome = tuple[tuple[int, ...], int, int, bool]


@lru_cache(maxsize=10 * (MOST_DICE + 1))
def _outcomes(seat: int, dice: int, players: int, wild: bool) -> list[_Outcome]:
    """What the rules make of each throw, asked once."""
    rolls = _rolls(dice, wild)
    known = {
        rolled: (
            targets := tuple(move.target for move in rules.passes(rolled, seat, players)),
            len(targets),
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
        crossings: list[tuple[int, Circle]] = []
        is_endgame, endgame_from = False, _centre_in_endgame(piles)
        while not winner:
            if (piles[CENTRE] >= endgame_from) != is_endgame:
                is_endgame = not is_endgame
                crossings.append((turns, circle._replace(piles=tuple(piles), seat=seat)))
            if held := piles[seat]:
                outcomes = by_dice[seat][held if held < MOST_DICE else MOST_DICE]
                targets, lost, wilds, jackpot = outcomes[floor(random() * len(outcomes))]
                for target in targets:
                    piles[target] += 1
                piles[seat] = held - lost
                if dot_out and not lost and held + piles[CENTRE] == sum(piles):
                    winner = seat
                elif jackpot:
                    piles[seat] += piles[CENTRE]
                    piles[CENTRE] = 0
                elif wilds:
                    while wilds and (victim := rules.richest(piles, seat)):
                        piles[victim] -= 1
                        piles[seat] += 1
                        wilds -= 1
                    if not (dot_out or (victim and piles[victim])):
                        winner = rules.last_holder(piles)
                elif held == lost:  # only a pile that runs out can end the game
                    if not dot_out:
                        winner = rules.last_holder(piles)
                    elif piles[CENTRE] == sum(piles):
                        piles[1:] = [NEW_CHIPS] * players
                        endgame_from = _centre_in_endgame(piles)
            seat = following[seat]
            turns += 1
            if not turns % BREATHER:
                yield None
        yield Playout(winner, turns, crossings)


def _centre_in_endgame(piles: list[int]) -> int:
    """Never empty, so that taking the centre always leaves the endgame."""
    return max(1, sum(piles) - _ENDGAME[len(piles) - 1])


def _solution(circle: Circle) -> str:
    standard = not (circle.wild or circle.dot_out) and circle.starting_chips == USUAL_CHIPS
    return f"lcr-{circle.players}" if standard and circle.players in _SOLVED_SEATS else ""


def _turned(circle: Circle) -> bytes:
    return bytes(circle.piles[circle.seat :] + circle.piles[1 : circle.seat])


def _layers(circle: Circle) -> Iterator[list[Circle]]:
    """Chips stay in the centre, or else leave the endgame, so the fullest centre comes first."""
    players, total = circle.players, sum(circle.piles)
    for held in range(1 if circle.dot_out else 2, total - circle.piles[CENTRE] + 1):
        layer: list[Circle] = []
        # Each way to put dividers among a row of chips is one way to share them out.
        for dividers in combinations(range(held + players - 1), players - 1):
            edges = (-1, *dividers, held + players - 1)
            piles = (total - held, *(b - a - 1 for a, b in pairwise(edges)))
            if circle.dot_out or not rules.last_holder(piles):
                layer.append(circle._replace(piles=piles, seat=1))
        yield layer


@lru_cache(maxsize=2)
def _faces(wild: bool) -> Faces:
    shown = rules.symbols(FACES, wild)
    return tuple(FACES[shown.index(symbol)] for symbol in shown)


SHORTCUTS = Shortcuts(
    _playouts,
    _solution,
    _turned,
    _layers,
    lambda circle: _faces(circle.wild),
    solved=tuple({"players": players} for players in _SOLVED_SEATS),
    assumes={"wild": N_("The odds assume that every W takes from the richest opponent.")},
)
