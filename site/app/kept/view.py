"""Kept games as they are drawn: a row for each, with who is playing and how it stands."""

from functools import lru_cache
from typing import NamedTuple

from app.kept.messages import PutBack, Remove, ShowOlder
from app.players.looks import looks_at, with_rival
from app.saves.kept_games import FINISHED_KEPT, newest_first
from app.saves.save import Save, counted_apart
from app.table.game_table import GameTable
from app.table.messages import Resume
from app.ui.amounts import turns_taken
from app.ui.html import Child, Html, tag
from app.ui.pawn import pawn
from app.ui.widgets import button, icon, not_saved, sheet
from threedice.errors import ThreeDiceError
from threedice.game import Game
from threedice.match import Match
from threedice.replays import write_replay
from threedice.seats import Players
from threedice.settings import Value
from threedice.text import _, listed, ngettext

_FEW = 4  # pawns and names in a row


class Kept(NamedTuple):
    saves: tuple[Save, ...] = ()
    removed: tuple[Save, ...] = ()  # that can still be put back
    at: int = 0


def kept_sheet(model: GameTable, kept: Kept, just_removed: tuple[Save, ...], most: int) -> Html:
    """A removed game keeps its row until the list is closed, so that it can be put back."""
    removed = (*just_removed, *kept.removed)
    gone = {save.id for save in removed} - {save.id for save in kept.saves}
    saves = newest_first({s.id: s for s in (*removed, *kept.saves)}.values(), model.save.id)
    unfinished, finished = [s for s in saves if s.unfinished], [s for s in saves if s.winner]

    def rows(games: list[Save]) -> Html:
        return tag("ul.kept", (_row(model, save, save.id in gone, kept.at) for save in games))

    older = len(unfinished) > most and button(_("Show older games"), ShowOlder(), id="older")
    limit = _("The last {most} finished games are kept.", most=FINISHED_KEPT)
    return sheet(
        "kept",
        _("Kept games"),
        not model.stored.all_saved and not_saved(),
        not (unfinished or finished) and tag("p", _("Each game that you begin is kept here.")),
        bool(unfinished) and [tag("h3", _("Tap one to go on")), rows(unfinished[:most])],
        older and tag("div.row", older),
        bool(finished) and [tag("h3", _("Tap one to watch it again")), rows(finished)],
        len(finished) >= FINISHED_KEPT and tag("p.small", limit),
        place=True,
    )


def _row(model: GameTable, save: Save, removed: bool, now: int) -> Html:
    people, about = model.people, f"kept-{save.id}-about"
    persons = people.at(save.seating, save.people)
    players = save.seating.players([person.name for person in persons])
    looks = with_rival(looks_at(persons, people.looks), save.seating)
    pawns = map(pawn, looks[1 : min(save.players, _FEW) + 1])
    here = save.id == model.save.id
    when = _("On the table now") if here else _ago(now - save.at)
    rules = [s.shown(save.settings[s.name]) for s in counted_apart(save.game, save.settings)]
    words = (
        tag("b", _who(players)),
        tag("span", _("Removed") if removed else _how_it_stands(save, players)),
        tag("small", " · ".join(filter(None, (when, *rules)))),
    )
    face = tag("span.huddle", pawns), tag("span.words", words, id=about)
    if removed:
        back = button(
            _("Put back"), PutBack(save.id), id=f"remove-{save.id}", aria_describedby=about
        )
        return tag("li.removed", tag("div.game", face), back, id=f"kept-{save.id}")
    if save.winner:
        replay = f"?replay={write_replay(save)}#{save.id}"
        game = tag("a.button.game", face, icon("watch"), href=replay)
    else:
        game = button([face, icon("next")], Resume(save.id), kind="game", id=f"continue-{save.id}")
    remove = not here and button(
        icon("bin"),
        Remove(save.id),
        kind="plain",
        id=f"remove-{save.id}",
        aria_label=_("Remove"),
        aria_describedby=about,
    )
    return tag("li", game, remove, id=f"kept-{save.id}")


def _who(players: Players) -> str:
    names = [player.name for player in players]
    if len(names) > _FEW:
        names[_FEW - 1 :] = [ngettext("{n} more", "{n} more", len(names) - _FEW + 1)]
    return listed(names)


def _how_it_stands(save: Save, players: Players) -> Child:
    turns = turns_taken(save.turns)
    if save.seating.alone and save.winner:
        return _("Finished in {turns}", turns=turns)
    if save.seating.alone:
        return _("Playing alone, {turns} so far", turns=turns)
    if 0 < save.winner <= save.players:
        name, you = players[save.winner - 1]
        return _("You won") if you else _("{name} won", name=name)
    leaders = _leaders(save.game, tuple(save.settings.items()), save.seed, save.entries)
    if len(leaders) != 1:
        return _("Neck and neck after {turns}", turns=turns) if leaders else turns
    name, you = players[leaders[0] - 1]
    if you:
        return _("You lead after {turns}", turns=turns)
    return _("{name} leads after {turns}", name=name, turns=turns)


@lru_cache(maxsize=128)
def _leaders(
    game: Game, settings: tuple[tuple[str, Value], ...], seed: str, entries: str
) -> list[int]:
    try:
        position = Match.begin(game, dict(settings), seed).follow(entries).position
    except ThreeDiceError:  # the page says so if it is opened
        return []
    scores = next((each for each in position.values() if isinstance(each, list)), [])
    return [seat for seat, score in enumerate(scores, 1) if score == max(scores)]


def _ago(age: int) -> str:
    minutes = age // 60_000
    if minutes >= 24 * 60:
        return ngettext("{n} day ago", "{n} days ago", minutes // (24 * 60))
    if minutes >= 60:
        return ngettext("{n} hour ago", "{n} hours ago", minutes // 60)
    if minutes > 0:
        return ngettext("{n} minute ago", "{n} minutes ago", minutes)
    return _("just now") if age >= 0 else ""
