"""A link with the message that goes with it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from threedice.links import same_dice
from threedice.match import Match
from threedice.replays import write_replay
from threedice.text import N_, _, listed

ShareKind = Literal["answer", "challenge", "dice", "seat", "replay"]


class ShareMessage(NamedTuple):
    text: str
    link: str
    about: str  # for the sender
    signed: bool = False  # a name can be typed for it


Offers = Mapping[ShareKind, ShareMessage | None]


def replay_message(match: Match, address: str, text: str, name: str) -> ShareMessage:
    link = f"{address}?replay={write_replay(match, name)}"
    return ShareMessage(text, link, _("Your friend can watch this game, turn by turn."))


def same_dice_message(match: Match, address: str) -> ShareMessage:
    if match.seed:
        text = N_("Play {game} with the same dice as mine.")
    else:
        text = N_("Play {game} with the same rules as ours.")
    link = f"{address}?{same_dice(match)}"
    return ShareMessage(_(text, game=match.game.title), link, _about_the_same(match))


def _about_the_same(match: Match) -> str:
    if not match.switched and match.seed:
        return _("Whoever opens it gets the same dice and rules as you.")
    if not match.switched:
        return _("This link starts a game with the same rules.")
    if match.seed:
        text = _(
            "This link starts a game with the same dice and the rules as they were at the start."
        )
    else:
        text = _("This link starts a game with the rules as they were at the start.")
    rules = listed(_(match.game.setting(name).label) for name in dict(match.switched))
    return f"{text} " + _("Your switch of {rules} in mid-game is only in the replay.", rules=rules)
