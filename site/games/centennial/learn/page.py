"""The page of Learn to add, and which climb it puts on the table."""

from functools import partial

from app.core.device import Device
from app.core.effects import Effect, Notice, Screen, Toast, Withdraw, Wording
from app.core.messages import Language, Message, Open
from app.core.page import Next, SidePage, SidePageEntry, through, update_dialog
from app.learn.climb import HILLS
from app.learn.door import LEARN, TITLE
from app.names.rewriting import NamesChanged
from app.players.looks import look_of, looks_at
from app.players.people import Person, respelled
from app.settings.document import prefer
from app.share.seeds import PlayPlainSeed, about_seed
from app.storage.not_saving import say_if_saving
from games.centennial.learn import grown_ups, view
from games.centennial.learn.beats import played_on
from games.centennial.learn.dialogs import DIALOGS, HILLS_TITLE
from games.centennial.learn.end import End
from games.centennial.learn.hills import HILL, match_of
from games.centennial.learn.model import ClimbHill, LearnTable
from games.centennial.learn.tasks import LearningRead, ReadLearning
from games.centennial.learn.update import show, update
from threedice.dice import seed_after
from threedice.errors import ThreeDiceError
from threedice.frozen import replace
from threedice.links import Link
from threedice.text import N_, _


class LearnPage(LearnTable):
    def reads(self) -> list[Effect]:
        return [ReadLearning()]

    def update(self, message: Message) -> Next[SidePage]:
        stored = LearningRead(self.learning, self.stars, self.people, self.someone_removed)
        match message:
            case Language():  # the default names are words too
                return _seated(self), []
            case LearningRead() if message != stored:
                return self._following(message)
            case NamesChanged(old, new):
                children = respelled(self.climb.children, old, new) if new else self.climb.children
                renamed = replace(self, climb=self.climb._replace(children=children))
                return renamed, [ReadLearning(), *update_dialog(self, message)[1]]
            case ClimbHill(hill) if hill in HILLS:
                page, effects = self._asking_for(hill).opened(stored)
                return page, [Withdraw("seed"), *effects]
            case PlayPlainSeed(seed):
                page, effects = self._asking_for(self.climb.hill, seed).opened(stored)
                return page, [Withdraw("seed"), *effects]
            case Open(name) if name in DIALOGS and (name != "end" or self.match.winner):
                return DIALOGS[name].opened(self, name)
        table: LearnTable = self
        return through((update_dialog, update, say_if_saving, prefer), table, message)

    def screen(self) -> Screen:
        return view.screen(self)

    def _asking_for(self, hill: int = 0, seed: str = "") -> "BeforeTheHill":
        spare, token = self.spare_seed, self.timer_token
        return BeforeTheHill(
            device=self.device, hill=hill, seed=seed, spare_seed=spare, timer_token=token
        )

    def _following(self, read: LearningRead) -> Next[SidePage]:
        """Other children may have been chosen, or another tab may have played on."""
        learning, climb, asked = read.learning, self.climb, self._asking_for()
        stored = learning.furthest().get(climb.dice)
        if climb.is_of(learning.chosen) or (stored and stored.at == climb.at):
            known = learning.climb_with(read.stars, climb.dice)
            if known.how_far == climb.how_far:
                same = replace(self, learning=learning, stars=read.stars, people=read.people)
                return _seated(replace(same, climb=known, someone_removed=read.someone_removed)), []
            asked = self._asking_for(climb.hill, climb.seed) if stored else asked
        page, effects = asked.opened(read)
        stays = self.dialog and not isinstance(self.dialog, End)
        return replace(page, dialog=self.dialog) if stays else page, effects


class BeforeTheHill(SidePage, kw_only=True):
    """What has been asked for. Storage says who is climbing, and how far they have come."""

    hill: int  # 0 for the one that is next
    seed: str
    spare_seed: str
    timer_token: int = 0

    def update(self, message: Message) -> Next[SidePage]:
        return self.opened(message) if isinstance(message, LearningRead) else (self, [])

    def screen(self) -> Screen:
        return view.waiting()

    def opened(self, read: LearningRead) -> Next[LearnTable]:
        learning, stars = read.learning, read.stars
        climb = None if self.seed else learning.unfinished(self.hill)
        dice = self.hill or learning.next_hill(stars), self.seed or self.spare_seed
        climb = climb or learning.climb_with(stars, dice)
        try:
            match = match_of(climb)
        except ThreeDiceError as error:  # Import plays no climb through, so it may have been edited
            anew = replace(self, hill=climb.hill, seed=seed_after(climb.seed))
            page, effects = anew.opened(read)
            text = N_("The saved climb could not be opened: {reason}. Its stars are kept.")
            return page, [*effects, Notice(Wording(partial(_, text, reason=error.reason)))]
        match, _beats = played_on(match, match)
        page = LearnPage(
            device=self.device,
            climb=climb,
            match=match,
            learning=learning,
            stars=stars,
            people=read.people,
            someone_removed=read.someone_removed,
            players=(),
            looks=(),
            earned=(),
            spare_seed=seed_after(self.spare_seed),
            timer_token=self.timer_token,
        )
        table, effects = show(_seated(page))
        if any(each.answers.strip(".") for each in climb.before) and not climb.finished:
            effects.append(
                Toast(_("You have climbed with these dice before. Each star counts once."))
            )
        return table, effects


def _seated(page: LearnPage) -> LearnPage:
    people, children = page.people, page.climb.children
    # “CPU 1 makes 1” would put a stray digit into a sum.
    computer = Person("".join(people.computers[:1]), 1, is_computer=True)
    persons = (*(Person(name, seat) for seat, name in enumerate(children, 1)), computer)[:2]
    players = page.match.seating.players((*children, computer.name or _("Robot")))
    looks = {**people.looks, **{p.key: look_of(people, p.name) for p in persons[: len(children)]}}
    earned = tuple(page.learning.total(page.stars, child) for child in children)
    return replace(page, players=players, looks=looks_at(persons, looks), earned=earned)


def _open(device: Device, link: Link, spare_seed: str) -> Next[SidePage]:
    """A seed must give everyone the same game, so with no hill it is the first."""
    hill = int((link.settings or {})[HILL.name] or bool(link.seed))
    page = BeforeTheHill(device=device, hill=hill, seed=link.seed, spare_seed=spare_seed)
    return page, [ReadLearning(), *about_seed(link)]


LEARN_PAGE = SidePageEntry(
    LEARN,
    TITLE,
    N_("Six short hills for a child who is learning to add, with a coach and stars."),
    (HILL,),
    open=_open,
    waiting=view.waiting,
    menus={"hills": HILLS_TITLE, "stats": grown_ups.TITLE, "menu": N_("Menu")},
    styles=("games/centennial/learn/*.css",),
)
