"""The answer to a challenge: a replay of the race, which opens at its result."""

from typing import Self

from app.alone.first_try import ReadScores, ScoresRead
from app.challenge.document import FRIENDS, Friends
from app.challenge.race import BothResults, comparison, has_ended, last_sound, race_end
from app.core.device import Device
from app.core.messages import Message, Open
from app.core.page import Dialog, Next
from app.replay.page import PlayOrPause, ReplayPage
from app.storage.documents import count_results
from app.storage.safe_storage import SafeStorage, StorageTask
from app.table.game_view import GameView
from app.table.winner import end_sheet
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

    def named(self) -> Self:
        return replace(self, players=self.racers[:1])

    @property
    def rival(self) -> SoloResult:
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


class RaceResultDialog(Dialog[AnswerPage]):
    def view(self, model: AnswerPage) -> Html:
        fresh = f"?{write_link(model.whole.game, model.whole.settings)}#again"
        new = tag("a.button.primary", _("New challenge"), href=fresh)
        watch = button(_("Watch the race"), PlayOrPause())
        buttons = tag("div.row.last.alone", new, watch, data_at_the_foot=True)
        more = fold(_("More about this game"), comparison(model, model.race))
        return end_sheet(*race_end(model, model.race, model.friends), buttons, more)


class CountAnswer(StorageTask):
    """If the challenge was made on this device, whose write of that game may have been lost."""

    challenger: SoloResult
    answer: SoloResult

    def carry_out(self, storage: SafeStorage) -> None:
        mine, now = self.challenger, storage.now()
        count_results(storage, mine.match.game)
        score = mine.match.turns, mine.seconds
        FRIENDS.change(storage, lambda friends: friends.racing(mine.id, score, self.answer, now))


def open_answer(
    device: Device, view: GameView, first: SoloResult, second: SoloResult
) -> Next[AnswerPage]:
    page = AnswerPage.watching(device, view, first.match, first.name, race=(first, second))
    page = replace(page, match=page.moments[-1], dialog=RaceResultDialog())
    return page, [CountAnswer(first, second), ReadScores()]


def update(model: ReplayPage, message: Message) -> Next[ReplayPage]:
    match model, message:
        case AnswerPage() as page, Open("end"):
            return replace(page, dialog=RaceResultDialog(), auto=False), []
        case AnswerPage() as page, ScoresRead(friends=friends):
            return replace(page, friends=friends).named(), []
    return model, []


def follow(model: ReplayPage, before: ReplayPage) -> Next[ReplayPage]:
    if isinstance(model, AnswerPage) and has_ended(model) and not has_ended(before):
        return model, last_sound(model, model.race[0].seconds, model.rival)
    return model, []
