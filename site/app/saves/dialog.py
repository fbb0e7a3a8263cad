"""The list of kept games, in which they are continued, watched or removed."""

from app.core.effects import Outcome
from app.core.messages import Message
from app.core.page import Next
from app.saves.kept_games import FINISHED_KEPT, UNFINISHED_KEPT, newest_first
from app.saves.open_game import GameTask, OpenGame
from app.saves.save import Save
from app.saves.store import REMOVED, keep_save, load_save, remove_save, save_slot
from app.saves.stored import Stored
from app.saves.tasks import ReadStored
from app.saves.way_back import Resume, dice_of
from app.stats.dialog import StatsTab
from app.stats.record import counted_apart
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.page import GamePage
from app.ui.html import Child, Html, tag
from app.ui.widgets import button, not_saved
from threedice.frozen import replace
from threedice.replays import write_replay
from threedice.text import _, ngettext


# fmt: off
class Remove(Message):
    id: str
class PutBack(Message):
    id: str
class Removed(Message):
    save: Save
# fmt: on


class RemoveGame(GameTask):
    id: str

    def carry_out(self, held: OpenGame) -> Outcome:
        storage = held.storage
        if not ((save := load_save(storage, held.game, self.id)) and remove_save(storage, save)):
            return None
        held.erasure.catch_up()  # it may have made room
        # A copy lets it be put back after a visit to another page, unless the room is needed.
        copy = save_slot(save.game, save.id, REMOVED)
        if not storage.refusal:
            storage.change(copy, lambda _: save)
        if storage.waits(copy.key):
            storage.remove(copy.key)
        return [Removed(save)]


class RestoreGame(StorageTask):
    save: Save

    def carry_out(self, storage: SafeStorage) -> None:
        remove_save(storage, self.save, REMOVED)
        keep_save(storage, self.save)


class KeptGames(StatsTab):
    name = "kept"

    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        match message:
            case Remove(id) if id != model.stored.id:
                return model, [RemoveGame(id), ReadStored()]
            case Removed(save):
                return replace(model, dialog=KeptGames((*self.removed, save))), []
            case PutBack(id):
                saves = [s for s in (*self.removed, *model.stored.removed) if s.id == id][:1]
                rest = KeptGames(tuple(save for save in self.removed if save.id != id))
                return replace(model, dialog=rest), [*map(RestoreGame, saves), ReadStored()]
        return super().update(model, message)

    def body(self, model: GamePage) -> Child:
        return _lists(model.stored, self.removed)


def _lists(stored: Stored, just_removed: tuple[Save, ...]) -> Child:
    """A removed game keeps its row until the list is closed, so that it can be put back."""
    removed = (*just_removed, *stored.removed)
    gone = {save.id for save in removed} - {save.id for save in stored.saves}
    listed = newest_first({s.id: s for s in (*removed, *stored.saves)}.values(), stored.id)

    def section(title: str, games: list[Save], limit: str) -> Child:
        rows = (_row(save, save.id in gone, save.id == stored.id, stored.at) for save in games)
        return [
            tag("h3", title, " ", tag("span.count", limit)),
            tag("ul.kept", rows) if games else tag("p.small", _("None.")),
        ]

    unfinished, finished = [s for s in listed if s.unfinished], [s for s in listed if s.winner]
    return [
        None if stored.all_saved else not_saved(),
        section(_("Unfinished"), unfinished, _("up to {most}", most=UNFINISHED_KEPT)),
        section(_("Finished"), finished, _("the last {most}", most=FINISHED_KEPT)),
    ]


def _row(save: Save, removed: bool, current: bool, now: int) -> Html:
    about = f"kept-{save.id}-about"

    def act(label: str, message: PutBack | Remove | Resume, id: str, kind: str = "") -> Html:
        return button(label, message, kind=kind, id=id + save.id, aria_describedby=about)

    link = f"?replay={write_replay(save)}"
    if removed:
        actions: Child = [tag("i", _("Removed")), act(_("Put back"), PutBack(save.id), "remove-")]
    else:
        actions = [
            None if save.winner else act(_("Continue"), Resume(save.id), "continue-", "primary"),
            # Translators: a noun: a past game to watch.
            tag("a.button", _("Replay"), href=link, aria_describedby=about),
            tag("i", _("On the table"))
            if current
            else act(_("Remove"), Remove(save.id), "remove-", "danger"),
        ]
    title, details = tag("b", _how_it_stands(save)), tag("small", _setup(save), _ago(now - save.at))
    parts = tag("span", title, details, id=about), tag("div", actions)
    return tag("li.removed" if removed else "li", parts, id=f"kept-{save.id}")


def _how_it_stands(save: Save) -> str:
    turns = ngettext("{n} turn", "{n} turns", save.turns)
    if not save.winner:
        return _("Unfinished, {turns}", turns=turns)
    if save.seating.alone:
        return ngettext("Finished in {n} throw", "Finished in {n} throws", save.turns)
    if not save.seating.you:
        return _("Seat {seat} won, {turns}", seat=save.winner, turns=turns)
    won = save.winner == save.seating.you
    return _("Won, {turns}", turns=turns) if won else _("Lost, {turns}", turns=turns)


def _setup(save: Save) -> Child:
    n = save.players
    if save.seating.shared:
        players = ngettext("{n} player on this device", "{n} players on this device", n)
    elif save.seating.friends:
        players = _("Seat {seat} of {seats}", seat=save.seating.you, seats=n)
    else:
        players = ngettext("{n} player", "{n} players", n)
    rules = (s.shown(save.settings[s.name]) for s in counted_apart(save.game, save.settings))
    return [players, ([", ", item] for item in (dice_of(save), *rules))]


def _ago(age: int) -> Child:
    minutes = age // 60_000
    if minutes >= 24 * 60:
        ago = ngettext("{n} day ago", "{n} days ago", minutes // (24 * 60))
    elif minutes >= 60:
        ago = ngettext("{n} hour ago", "{n} hours ago", minutes // 60)
    else:
        ago = ngettext("{n} minute ago", "{n} minutes ago", minutes) if minutes else _("just now")
    return age >= 0 and f" · {ago}"
