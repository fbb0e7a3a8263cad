"""The page of Learn to add, and which climb it puts on the table."""

from typing import Any

from app.core.device import Device
from app.core.effects import Effect, Say, Screen, Toast, Withdraw
from app.core.messages import Close, Hidden, Language, Message, Open, Tick
from app.core.page import Dialog, Next, Page
from app.learn.climb import Climb
from app.learn.document import LEARNING
from app.learn.door import LEARN, TITLE
from app.names.dialog import NameList
from app.names.rewriting import NamesChanged
from app.players.looks import look_of, looks_at
from app.players.people import Person, respelled
from app.playing.messages import PageShown, Roll
from app.playing.page import Cause
from app.playing.placeholder import Placeholder
from app.settings.dialog import EraseQuestion, SettingsDialog
from app.settings.messages import FoundErased
from app.share.messages import PlayPlainSeed
from app.share.seeds import about_seed
from app.storage.document import Change
from app.table.game_view import PageToPlay
from app.ui.prizes import prizes_for
from app.ui.sounds import Play
from app.ui.voice import Speak
from games.centennial.learn import grown_ups, sounds, view, words
from games.centennial.learn.children import WhoIsClimbing, robots_name
from games.centennial.learn.dialogs import HILLS_TITLE, Hills, LearnMenu
from games.centennial.learn.end import Summit
from games.centennial.learn.grown_ups import GrownUps
from games.centennial.learn.hills import HILL, standing_of
from games.centennial.learn.messages import ClimbHill, PracticeOn
from games.centennial.learn.model import LearnTable
from games.centennial.learn.tasks import KeepClimb, LearningRead, ReadLearning
from games.centennial.learn.update import update
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.games.centennial.learn.hills import HILLS
from threedice.links import Link
from threedice.names import as_read
from threedice.seats import seating_of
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
            case Language():  # the default names are words too, and the voice is another
                return _seated(self), [Speak("", at_once=True)]
            case LearningRead() if message != self.stored:
                return self._caught_up(message)
            case FoundErased():
                return replace(self, by_link=False), self.reads()
            case NamesChanged(old, new):
                children = respelled(self.climb.children, old, new) if new else self.climb.children
                return replace(self, climb=self.climb._replace(children=children)), self.reads()
            case ClimbHill(hill) if hill in HILLS:
                return self._chosen(_climb_at(self.stored, hill, "", self.spare_seed))
            case PlayPlainSeed(seed):
                return self._chosen(_climb_at(self.stored, self.climb.hill, seed, ""), by_link=True)
            case PracticeOn(child, numbers):
                hill = self.stored.learning.with_chosen((child,)).next_hill(self.stored.stars)
                climb = Climb(self.spare_seed, hill, (child,), practice=tuple(numbers))
                page, effects = self._chosen(climb)
                alone = Change(LEARNING, lambda learning: learning.with_chosen(climb.children))
                return page, [*effects, alone, KeepClimb(climb)]
            case Open() | Close() | Hidden() if not isinstance(self.dialog, Summit):
                return self, [Speak("", at_once=True)]
        return update(self, message)

    def react(self, cause: Cause[LearnTable]) -> Next[LearnTable]:
        before, message = cause
        same = self.race is before.race and self.beats is before.beats
        if same and not isinstance(message, PageShown):
            return self, []
        heard = sounds.on_show(self)
        # An answer cuts the voice short. Praise is heard out, even if the child rolls at once.
        aloud = Speak(words.aloud(self), at_once=not isinstance(message, Tick | Roll))
        return self, [Say(words.spoken(self)), *[Play(heard)] * bool(heard), aloud]

    def screen(self) -> Screen:
        return view.screen(self)

    def _chosen(self, climb: Climb, by_link: bool = False) -> Next[LearnTable]:
        page, effects = _on_the_table(climb, self.spare_seed, by_link, self.device, self.stored)
        return replace(page, timer_token=self.timer_token), [Withdraw("seed"), *effects]

    def _caught_up(self, read: LearningRead) -> Next[LearnTable]:
        """Other children may have been chosen, or another tab may have played on."""
        learning, climb = read.learning, self.climb
        stored, stays = learning.furthest().get(climb.dice), self.by_link
        if climb.is_of(learning.chosen) or (stored and stored.at == climb.at):
            known = learning.climb_with(read.stars, climb.dice)
            if known.how_far == climb.how_far and known.practice == climb.practice:
                return _seated(replace(self, stored=read, climb=known)), []
            stays = stays or bool(stored)
        climb = _climb_at(read, *(climb.dice if stays else (0, "")), self.spare_seed)
        page, effects = _on_the_table(climb, self.spare_seed, self.by_link, self.device, read)
        return replace(page, timer_token=self.timer_token, dialog=self.dialog), effects


def _climb_at(read: LearningRead, hill: int, seed: str, spare_seed: str) -> Climb:
    """Hill 0 is the one that is next. Storage says who is climbing, and how far they have come."""
    learning, stars = read.learning, read.stars
    unfinished = None if seed else learning.unfinished(hill)
    dice = hill or learning.next_hill(stars), seed or spare_seed
    return unfinished or learning.climb_with(stars, dice)


def _on_the_table(
    climb: Climb, spare_seed: str, by_link: bool, device: Device, read: LearningRead
) -> Next[LearnTable]:
    race, spare = standing_of(climb), seed_after(spare_seed)
    page = LearnPage(
        device=device, climb=climb, race=race, stored=read, spare_seed=spare, by_link=by_link
    )
    again = any(each.answers.strip(".") for each in climb.before) and not climb.finished
    told = Toast(_("You have climbed with these dice before. Each star counts once."))
    return _seated(page), [told] if again else []


def _seated(page: LearnPage) -> LearnPage:
    people, children = page.stored.people, page.climb.children
    computer = Person("".join(people.computers[:1]), 1, is_computer=True)
    persons = (*(Person(name, seat) for seat, name in enumerate(children, 1)), computer)[:2]
    seating = seating_of({"players": 2, "mode": "cpu", "people": len(children)})
    players = seating.players((*children, robots_name(people)))
    looks = {**people.looks, **{p.key: look_of(people, p.name) for p in persons[: len(children)]}}
    totals = page.stored.learning.totals(page.stored.stars)
    earned = tuple(totals[as_read(child)] for child in children)
    prizes = {seat: prizes_for(n) for seat, n in enumerate(earned, 1)}
    dressed = replace(page, looks=looks_at(persons, looks), prizes=prizes)
    return replace(dressed, players=players, earned=earned)


def _open(device: Device, link: Link, spare_seed: str, bookmark: str) -> Next[Page]:
    """A seed must give everyone the same questions, so with no hill it is the first."""
    hill = int((link.settings or {})[HILL.name] or bool(link.seed))
    by_link = bool(hill) and bookmark != view.OWN_CHOICE

    def make(device: Device, read: LearningRead) -> Next[LearnTable]:
        climb = _climb_at(read, hill, link.seed, spare_seed)
        return _on_the_table(climb, spare_seed, by_link, device, read)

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
