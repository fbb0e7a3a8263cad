"""The page of Learn to add, and which climb it puts on the table."""

from functools import partial
from typing import Any

from app.core.device import Device
from app.core.effects import Effect, Notice, Say, Screen, Toast, Withdraw, Wording
from app.core.messages import Language, Message
from app.core.page import Dialog, Next, Page
from app.learn.climb import HILLS
from app.learn.door import LEARN, TITLE
from app.names.dialog import NameList
from app.names.rewriting import NamesChanged
from app.players.looks import look_of, looks_at
from app.players.people import Person, respelled
from app.playing.messages import PageShown
from app.playing.page import Cause
from app.playing.placeholder import Placeholder
from app.settings.dialog import EraseQuestion, SettingsDialog
from app.settings.messages import FoundErased
from app.share.messages import PlayPlainSeed
from app.share.seeds import about_seed
from app.table.game_view import PageToPlay
from app.ui.sounds import Play
from games.centennial.learn import grown_ups, sounds, view, words
from games.centennial.learn.beats import played_on
from games.centennial.learn.children import WhoIsClimbing
from games.centennial.learn.dialogs import HILLS_TITLE, Hills, LearnMenu
from games.centennial.learn.end import Summit
from games.centennial.learn.grown_ups import GrownUps
from games.centennial.learn.hills import HILL, match_of
from games.centennial.learn.messages import ClimbHill
from games.centennial.learn.model import LearnTable
from games.centennial.learn.tasks import LearningRead, ReadLearning
from games.centennial.learn.update import update
from threedice.dice import seed_after
from threedice.errors import ThreeDiceError
from threedice.frozen import replace
from threedice.links import Link
from threedice.text import N_, _


class LearnPage(LearnTable):
    @property
    def dialogs(self) -> tuple[Dialog[Any], ...]:
        own = Hills(), GrownUps(), WhoIsClimbing(), LearnMenu(), Summit()
        return *own, NameList(), SettingsDialog(), EraseQuestion()

    def reads(self) -> list[Effect]:
        return [ReadLearning()]

    def handle(self, message: Message) -> Next[LearnTable]:
        match message:
            case Language():  # the default names are words too
                return _seated(self), []
            case LearningRead() if message != self.stored:
                return self._caught_up(message)
            case FoundErased():
                return self, self.reads()
            case NamesChanged(old, new):
                children = respelled(self.climb.children, old, new) if new else self.climb.children
                return replace(self, climb=self.climb._replace(children=children)), self.reads()
            case ClimbHill(hill) if hill in HILLS:
                page, effects = self._another(self.stored, hill)
                return page, [Withdraw("seed"), *effects]
            case PlayPlainSeed(seed):
                page, effects = self._another(self.stored, self.climb.hill, seed)
                return page, [Withdraw("seed"), *effects]
        return update(self, message)

    def react(self, cause: Cause[LearnTable]) -> Next[LearnTable]:
        before, message = cause
        same = self.match is before.match and self.beats is before.beats
        if same and not isinstance(message, PageShown):
            return self, []
        heard = sounds.on_show(self)
        return self, [Say(words.spoken(self)), *[Play(heard)] * bool(heard)]

    def screen(self) -> Screen:
        return view.screen(self)

    def _another(self, read: LearningRead, hill: int = 0, seed: str = "") -> Next[LearnTable]:
        page, effects = _at_the_hill(hill, seed, self.spare_seed, self.device, read)
        return replace(page, timer_token=self.timer_token), effects

    def _caught_up(self, read: LearningRead) -> Next[LearnTable]:
        """Other children may have been chosen, or another tab may have played on."""
        learning, climb, dice = read.learning, self.climb, (0, "")
        stored = learning.furthest().get(climb.dice)
        if climb.is_of(learning.chosen) or (stored and stored.at == climb.at):
            known = learning.climb_with(read.stars, climb.dice)
            if known.how_far == climb.how_far:
                return _seated(replace(self, stored=read, climb=known)), []
            dice = climb.dice if stored else dice
        page, effects = self._another(read, *dice)
        return replace(page, dialog=self.dialog), effects


def _at_the_hill(
    hill: int, seed: str, spare_seed: str, device: Device, read: LearningRead
) -> Next[LearnTable]:
    """Hill 0 is the one that is next. Storage says who is climbing, and how far they have come."""
    learning, stars = read.learning, read.stars
    climb = None if seed else learning.unfinished(hill)
    dice = hill or learning.next_hill(stars), seed or spare_seed
    climb = climb or learning.climb_with(stars, dice)
    try:
        match = match_of(climb)
    except ThreeDiceError as error:  # Import plays no climb through, so it may have been edited
        anew, effects = _at_the_hill(climb.hill, seed_after(climb.seed), spare_seed, device, read)
        text = N_("The saved climb could not be opened: {reason}. Its stars are kept.")
        return anew, [*effects, Notice(Wording(partial(_, text, reason=error.reason)))]
    match, spare_seed = played_on(match, match)[0], seed_after(spare_seed)
    page = LearnPage(device=device, climb=climb, match=match, stored=read, spare_seed=spare_seed)
    again = any(each.answers.strip(".") for each in climb.before) and not climb.finished
    told = Toast(_("You have climbed with these dice before. Each star counts once."))
    return _seated(page), [told] if again else []


def _seated(page: LearnPage) -> LearnPage:
    people, children = page.stored.people, page.climb.children
    # “CPU 1 makes 1” would put a stray digit into a sum.
    computer = Person("".join(people.computers[:1]), 1, is_computer=True)
    persons = (*(Person(name, seat) for seat, name in enumerate(children, 1)), computer)[:2]
    players = page.match.seating.players((*children, computer.name or _("Robot")))
    looks = {**people.looks, **{p.key: look_of(people, p.name) for p in persons[: len(children)]}}
    earned = tuple(page.stored.learning.total(page.stored.stars, child) for child in children)
    return replace(page, players=players, looks=looks_at(persons, looks), earned=earned)


def _open(device: Device, link: Link, spare_seed: str) -> Next[Page]:
    """A seed must give everyone the same game, so with no hill it is the first."""
    hill = int((link.settings or {})[HILL.name] or bool(link.seed))
    make = partial(_at_the_hill, hill, link.seed, spare_seed)
    page = Placeholder(device=device, waits_for=LearningRead, make=make)
    return page, [ReadLearning(), *about_seed(link)]


LEARN_PAGE = PageToPlay(
    LEARN,
    TITLE,
    N_("Six short hills for a child who is learning to add, with a coach and stars."),
    (HILL,),
    open=_open,
    waiting=view.waiting,
    menus={"hills": HILLS_TITLE, "stats": grown_ups.TITLE, "menu": N_("Menu")},
    styles=("games/centennial/learn/*.css",),
)
