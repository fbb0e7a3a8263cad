"""The page of Learn to add, and which climb it puts on the table."""

from functools import partial

from app.core.device import Device
from app.core.effects import Effect, Notice, Screen, Withdraw, Wording
from app.core.messages import Language, Message, Open
from app.core.page import Next, SidePage, SidePageEntry, through, update_dialog
from app.learn.climb import HILLS, Climb
from app.learn.document import ids_of
from app.learn.door import LEARN, TITLE
from app.players.looks import looks_at
from app.settings.document import prefer
from app.share.seeds import PlayPlainSeed, about_seed
from app.storage.not_saving import say_if_saving
from games.centennial.learn import grown_ups, view
from games.centennial.learn.beats import played_on
from games.centennial.learn.children import look_of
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
        stored = LearningRead(self.learning, self.people)
        match message:
            case Language():  # the default names are words too
                return _seated(self), []
            case LearningRead() if message != stored:
                return self._following(message)
            case ClimbHill(hill) if hill in HILLS:
                page, effects = self._asking_for(hill).opened(stored)
                return page, [Withdraw("seed"), *effects]
            case PlayPlainSeed(seed):
                page, effects = self._asking_for(self.climb.hill, seed).opened(stored)
                return page, [Withdraw("seed"), *effects]
            case Open(name) if name in DIALOGS and (name != "end" or self.match.winner):
                return replace(self, dialog=DIALOGS[name]()), []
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
        learning, people, climb = read.learning, read.people, self.climb
        children = learning.children(people)
        asked = self._asking_for()
        if ids_of(people, children) == ids_of(people, climb.children):
            stored = learning.climbs_of(people, children).get(climb[:2])
            known = stored or Climb(climb.seed, climb.hill, children)
            if known.how_far == climb.how_far:
                return _seated(replace(self, learning=learning, people=people, climb=known)), []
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
        learning, people = read.learning, read.people
        children = learning.children(people)
        if self.seed:
            climb = learning.climbs_of(people, children).get((self.seed, self.hill))
        else:
            climb = learning.unfinished(people, self.hill)
        hill = self.hill or learning.next_hill(people)
        climb = climb or Climb(self.seed or self.spare_seed, hill, children)
        try:
            match = match_of(climb)
        except ThreeDiceError as error:  # Import plays no climb through, so it may have been edited
            anew = replace(self, hill=climb.hill, seed=seed_after(climb.seed))
            page, effects = anew.opened(read)
            text = N_("The saved climb could not be opened: {reason}. Its stars are kept.")
            return page, [*effects, Notice(Wording(partial(_, text, reason=error.reason)))]
        match, _beats = played_on(match, match)
        earned = (sum(each.stars) for each in learning.progress_of(people, children))
        page = LearnPage(
            device=self.device,
            climb=climb,
            match=match,
            learning=learning,
            people=people,
            players=(),
            looks=(),
            earlier=tuple(n - climb.stars_of(seat) for seat, n in enumerate(earned, 1)),
            spare_seed=seed_after(self.spare_seed),
            timer_token=self.timer_token,
        )
        return show(_seated(page))


def _seated(page: LearnPage) -> LearnPage:
    people = page.people
    children, computer = people.today(page.climb.children), people.computers[0]
    # “CPU 1 makes 1” would put a stray digit into a sum.
    persons = (*children, computer._replace(name=computer.name or _("Robot")))[:2]
    players = page.match.seating.players([person.name for person in persons])
    looks = {**people.looks, **{child.id: look_of(people, child) for child in children}}
    return replace(page, players=players, looks=looks_at(persons, looks))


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
