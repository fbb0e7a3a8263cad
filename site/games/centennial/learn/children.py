"""Who is climbing: one of the people of Who's playing, against the computer or another of them."""

from app.core.effects import Effect
from app.core.messages import Close, Message
from app.core.page import Dialog, Next
from app.learn.document import ids_of
from app.learn.progress import Progress
from app.players.document import ChangePeople
from app.players.looks import looks_at
from app.players.people import People, Person, called
from app.ui.html import Child, Html, tag
from app.ui.pawn import LOOKS, pawn
from app.ui.widgets import button, icon, name_field, sheet
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import star_count
from games.centennial.learn.tasks import KeepChildren
from threedice.dice import seed_after
from threedice.frozen import replace
from threedice.names import clean_name
from threedice.text import _


# fmt: off
class ChooseChild(Message):
    seat: int
    id: str | None  # by `ids_of`; none is the computer
class AskForName(Message):
    new: bool  # or else for the child who has none
class NameChild(Message):
    text: str = ""
# fmt: on


def all_children(model: LearnTable) -> dict[str, tuple[Person, Progress]]:
    """By `ids_of`. Someone whom the device has forgotten keeps their stars, but is not listed."""
    people, known = model.people, model.learning.progress(model.people)
    named = (person for person in people.everyone if person.name)
    nameless = [known[""][0]] if "" in known else []
    persons = *nameless, people.lone_player, *named, *model.learning.children(people)
    return {
        id: (person, known[id][1] if id in known else Progress())
        for id, person in zip(ids_of(people, persons), persons, strict=True)
    }


def look_of(people: People, child: Person) -> int:
    """The pawn that they have in Who's playing, so that it is theirs in either seat."""
    chairs = people.line[: len(LOOKS)]
    seated = chairs if child in chairs else (child,)
    return looks_at(seated, people.looks)[seated.index(child) + 1]


def name_of(child: Person) -> Html:
    return tag("bdi.name", child.name) if child.name else tag("span", _("No name yet"))


class WhoIsClimbing(Dialog[LearnTable]):
    naming: AskForName | None = None
    refused: bool = False

    def update(self, model: LearnTable, message: Message) -> Next[LearnTable]:
        match message:
            case ChooseChild(seat, id):
                return model, [_chosen(model, seat, id)]
            case AskForName():
                return replace(model, dialog=WhoIsClimbing(message)), []
            case NameChild(text) if self.naming and (name := clean_name(text)):
                spare = seed_after(model.spare_seed)
                effects = _named(model, Person(model.spare_seed + spare, name), self.naming.new)
                return replace(model, dialog=WhoIsClimbing(), spare_seed=spare), effects
            case NameChild():
                return replace(model, dialog=replace(self, refused=True)), []
        return model, []

    def view(self, model: LearnTable) -> Html:
        children = all_children(model)
        first, *second = ids_of(model.people, model.learning.children(model.people))

        def choice(seat: int, id: str | None, label: Child, on: bool) -> Html:
            return button(label, ChooseChild(seat, id), aria_pressed=on, id=f"seat{seat}-{id}")

        climbers = (
            choice(
                1,
                id,
                [_pawn(model, child), name_of(child), star_count("small", sum(progress.stars))],
                id == first,
            )
            for id, (child, progress) in children.items()
        )
        rivals = [
            choice(2, id, name_of(child), id in second)
            for id, (child, _progress) in children.items()
            if id != first
        ]
        computer = choice(2, None, [icon("robot"), _("Computer")], not second)
        against = rivals and [tag("h3", _("Racing against")), tag("div.names", computer, rivals)]
        done = tag("div.row.last", button(_("Done"), Close(), kind="primary", id="done"))
        body = self._form() or [_ways_to_name("" in children), against, done]
        return sheet("players", _("Who’s climbing?"), tag("div.names", climbers), body)

    def _form(self) -> Child:
        if not self.naming:
            return None
        label = _("The new child’s name") if self.naming.new else _("Who has been climbing?")
        field = name_field("child-name", placeholder=_("Type a name"), data_focus=True)
        return tag(
            "form",
            tag("h3", tag("label", label, for_="child-name")),
            tag("div.row.typed", field, tag("button.primary", _("Save"))),
            self.refused and tag("p.refusal", _("Type a name first."), role="alert"),
            data_submit=NameChild(),
        )


def _pawn(model: LearnTable, child: Person) -> Html:
    return pawn(look_of(model.people, child))


def _ways_to_name(one_has_none: bool) -> Html:
    name = one_has_none and button(_("Give a name"), AskForName(False), id="give-name")
    add = button([icon("plus"), _("Add a child")], AskForName(True), id="add-child")
    return tag("div.row", name, add)


def _chosen(model: LearnTable, seat: int, id: str | None) -> Effect:
    now, listed = model.learning.children(model.people), all_children(model)
    child = [listed[id][0]] if id is not None and id in listed else []
    if seat == 2:
        return KeepChildren((now[0], *child))
    swaps = ids_of(model.people, now[1:]) == (id,)
    return KeepChildren((*child, *(now[:1] if swaps else now[1:])))


def _named(model: LearnTable, typed: Person, new: bool) -> list[Effect]:
    """A name that is known is that person. A first name says who has been climbing all along."""
    people, learning = model.people, model.learning
    with_stars = (child for child, _progress in learning.progress(people).values())
    child = called(typed.name, (*people.everyone, *with_stars)) or typed
    tables = [people.today(climb.children) for climb in learning.climbs]
    have_raced = any(child in table and not all(p.name for p in table) for table in tables)
    seen = people.today(p for book in learning.books.values() for p in book.sums)
    everyone = people.lone_player, *seen, *(person for table in tables for person in table)
    nameless = [] if new or have_raced else [person for person in everyone if not person.name]

    def change(people: People) -> People:
        for person in nameless:
            people = people.recognising(person, child)
        people = people._replace(away=(child, *people.away)).tidied()
        # A pawn of their own tells a child who cannot read whose stars these are.
        taken = {look_of(people, person) for person in people.everyone if person.name}
        free = [look for look in LOOKS[2:] if look not in taken]
        return people.wearing({child.id: free[0]}) if new and child is typed and free else people

    now = learning.children(people)
    chosen = (child,) if new else tuple(person if person.name else child for person in now)
    return [ChangePeople(change), KeepChildren(chosen)]
