"""Ways to play: the picker, the button that leads to it, and the next rival."""

from app.core.messages import Message, Open
from app.core.page import Next, open_dialog
from app.game.messages import PickWay, PlayRival
from app.players.looks import look_of_rival
from app.saves.tasks import ChooseTable
from app.stats.document import RECORDS
from app.stats.record import Record
from app.stats.tally import won_and_lost
from app.storage.dialog import ShowsStored
from app.storage.safe_storage import SafeStorage
from app.table.game_table import GameTable
from app.table.game_view import GameView, Way, backdrop
from app.table.new_game import change_table, table_with, with_needs
from app.ui.html import Child, Html, tag
from app.ui.pawn import painted_pawn
from app.ui.widgets import button, icon, sheet
from threedice.frozen import replace
from threedice.seats import Rival, seating_of
from threedice.settings import Settings, has_all
from threedice.text import N_, _

WAYS = "ways"
WAYS_TO_PLAY = N_("Ways to play")


class WaysToPlay(ShowsStored[GameTable, Record], kw_only=True):
    game_view: GameView
    found: Record = Record()
    within: Way | None = None  # whose variants are on show
    name: str = WAYS
    back_to: str = ""  # a dialog that is not done with yet

    def find(self, model: GameTable, storage: SafeStorage) -> Record:
        return RECORDS[model.match.game.name].get(storage)

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        if not isinstance(message, PickWay):
            return super().update(model, message)
        if message.place >= len(ways := self._on_show(model)):
            return model, []
        way = ways[message.place]
        if not self.within and self._variants(model, way):
            return replace(model, dialog=replace(self, within=way)), []
        after, begun = _play(model, self._changes(model, way))
        after, opened = open_dialog(after, self.back_to) if self.back_to else (after, [])
        return after, begun + opened

    def view(self, model: GameTable) -> Html:
        now, rivals = model.table_settings, {rival.name: rival for rival in model.match.game.rivals}
        is_classic = not self.game_view.ways_in(now)
        scores = self.found.against_rivals(model.match.game)

        def row(place: int, way: Way) -> Html:
            score = way.title in rivals and scores.get(rivals[way.title])
            return _way(
                way,
                PickWay(place),
                id=f"{'variant' if self.within else 'way'}-{place + 1}",
                is_on=has_all(now, way.settings) if way.settings else is_classic,
                note=score and won_and_lost(score),
            )

        rows = tag("div.ways-to-play", (row(*each) for each in enumerate(self._on_show(model))))
        if self.within:
            title, pick_one = _(self.within.title), _("Pick a rival. The first is the easiest.")
            about = not self.within.variants and tag("p.small", pick_one)
            return sheet(self.name, title, about, rows, id="variants", back=Open(self.name))
        back = Open(self.back_to) if self.back_to else None
        return sheet(self.name, _(WAYS_TO_PLAY), rows, id=WAYS, back=back)

    def _on_show(self, model: GameTable) -> tuple[Way, ...]:
        return self._variants(model, self.within) if self.within else self.game_view.ways

    def _variants(self, model: GameTable, way: Way) -> tuple[Way, ...]:
        """Its own, or else the rivals, where it would seat one."""
        rivals = model.match.game.rivals
        seats_one = seating_of(table_with(model, self._changes(model, way)), rivals).rival
        return way.variants or (tuple(map(_against, rivals)) if seats_one else ())

    def _changes(self, model: GameTable, way: Way) -> Settings:
        """It takes the place of the other ways. The people and other house rules stay."""
        game, others = model.match.game, self.game_view.ways_in(model.table_settings)
        usual = {name: game.setting(name).default for other in others for name in other.settings}
        return {**usual, **with_needs(game, way.settings)}


def _play(model: GameTable, changes: Settings) -> Next[GameTable]:
    """Picking makes the table the player's own, even if a link brought it."""
    goes_on = not model.match.winner and table_with(model, changes) == model.table_settings
    model, chosen = replace(model, dialog=None), ChooseTable()
    after, begun = (model, []) if goes_on else change_table(model, changes)
    return after, [*begun, chosen]


def _against(rival: Rival) -> Way:
    def picture() -> Child:
        look = look_of_rival(rival)
        wash = f"color-mix(in srgb,var(--look-{look}) 30%,var(--ivory))"
        return backdrop(wash), painted_pawn(look, 32, 66, 57)

    return Way(rival.name, rival.about, picture, rival.settings)


def _way(way: Way, message: Message, id: str, is_on: bool = False, note: Child = None) -> Html:
    picture = tag("svg", way.picture(), viewBox="0 0 64 52", aria_hidden=True)
    words = tag("b", _(way.title)), " ", note and tag("small", note), " "
    parts = picture, tag("span", tag("span.title", words), tag("small", _(way.about)))
    return button(parts, message, kind="way", id=id, aria_current=is_on or None)


def to_the_picker(view: GameView, model: GameTable, picker: str = WAYS) -> Child:
    """It names the way that is being played."""
    ways = view.ways_in(model.table_settings) or view.ways[:1]
    now = tag("span.count", ", ".join(_(way.title) for way in ways))
    label = tag("span", _(WAYS_TO_PLAY)), " ", now, icon("next")
    return bool(ways) and button(label, Open(picker), kind="to-ways", id="to-ways")


def next_rival(model: GameTable) -> Child:
    """For the end of a game in which one has been beaten."""
    match = model.match
    if not (match.seating.rival and match.winner in match.seating.people):
        return None
    stronger = match.game.rivals[match.seating.rival.level :]
    if not stronger:
        return None
    way = replace(_against(stronger[0]), title=N_("Next: {name}", name=stronger[0].name))
    return _way(way, PlayRival(stronger[0].level), id="next-rival")


def play_rival(model: GameTable, message: Message) -> Next[GameTable]:
    if isinstance(message, PlayRival):
        return _play(model, model.match.game.rivals[message.level - 1].settings)
    return model, []
