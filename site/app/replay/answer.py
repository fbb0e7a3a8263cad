"""The answer to a challenge: a replay of the race, which opens at its result."""

from typing import Any, Self

from app.challenge.race import BothResults, comparison, has_ended, last_sound, race_end
from app.core.device import Device
from app.core.effects import Outcome
from app.core.messages import Message, Report
from app.core.page import Dialog, Next
from app.playing.page import Cause
from app.playing.result import end_sheet
from app.replay.messages import PlayOrPause
from app.replay.model import ReplayTable
from app.replay.page import ReplayPage
from app.saves.friends import FRIENDS, Friends
from app.saves.kept_games import AGAIN
from app.saves.making_room import count_results
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_view import GameView
from app.ui.html import Child, Html, fill, tag
from app.ui.widgets import button, fold
from threedice.challenges import SoloResult
from threedice.frozen import replace
from threedice.links import write_link
from threedice.seats import Player, sender
from threedice.text import _


class AnswerPage(ReplayPage, kw_only=True):
    race: BothResults  # the challenger's game is on the table
    friends: Friends = Friends()

    def with_current_names(self) -> Self:
        return replace(self, players=self.racers[:1])

    @property
    def other_racer(self) -> SoloResult:
        return self.race[1]

    @property
    def racers(self) -> tuple[Player, Player]:
        (first, second), you = self.race, Player(_("You"), True)
        if first.id in self.friends.played_here:
            return you, sender(second.name)
        challenger = sender(first.name) if first.name else Player(_("The challenger"))
        return challenger, you if second.id in self.friends.played_here else sender(second.name)

    @property
    def title(self) -> Child:
        first, second = (tag("bdi", racer.name) for racer in self.racers)
        return fill(_("The race: {one} and {other}"), one=first, other=second)

    @property
    def dialogs(self) -> tuple[Dialog[Any], ...]:
        return *super().dialogs, RaceResultDialog()

    def handle(self, message: Message) -> Next[ReplayTable]:
        if isinstance(message, FriendsRead):
            return replace(self, friends=message.friends).with_current_names(), []
        return super().handle(message)

    def react(self, cause: Cause[ReplayTable]) -> Next[ReplayTable]:
        model, effects = super().react(cause)
        if has_ended(model) and not has_ended(cause[0]):
            effects += last_sound(model, self.race[0].seconds, self.other_racer)
        return model, effects


class RaceResultDialog(Dialog[AnswerPage]):
    name = "end"

    def opened(self, model: AnswerPage) -> Next[AnswerPage]:
        return super().opened(replace(model, auto=False))

    def view(self, model: AnswerPage) -> Html:
        fresh = f"?{write_link(model.whole.game, model.whole.settings)}#{AGAIN}"
        new = tag("a.button.primary", _("New challenge"), href=fresh)
        watch = button(_("Watch the race"), PlayOrPause())
        buttons = tag("div.row.last.alone", new, watch, data_at_the_foot=True)
        more = fold(_("More about this game"), comparison(model, model.race))
        return end_sheet(*race_end(model, model.race, model.friends), buttons, more)


class FriendsRead(Report):
    friends: Friends


class CountAnswer(StorageTask):
    """If the challenge was made on this device, whose write of that game may have been lost."""

    challenger: SoloResult
    answer: SoloResult

    def carry_out(self, storage: SafeStorage) -> Outcome:
        mine, now = self.challenger, storage.now()
        count_results(storage, mine.match.game, [FRIENDS])
        score = mine.match.turns, mine.seconds
        FRIENDS.change(storage, lambda friends: friends.with_race(mine.id, score, self.answer, now))
        return [FriendsRead(FRIENDS.get(storage))]


def open_answer(
    device: Device, view: GameView, first: SoloResult, second: SoloResult
) -> Next[AnswerPage]:
    page = AnswerPage.watching(device, view, first.match, first.name, race=(first, second))
    page = replace(page, match=page.moments[-1], dialog=RaceResultDialog())
    return page, [CountAnswer(first, second)]
