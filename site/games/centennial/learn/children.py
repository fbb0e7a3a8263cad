"""Who is climbing: one of the people of Who's playing, against the computer or another of them."""

from app.core.effects import Effect
from app.core.messages import Close, Message, Open
from app.core.page import Dialog, Next
from app.learn.document import LEARNING
from app.names.rewriting import Correct, have_met, met_at
from app.names.words import NAMES, tell_apart
from app.players.document import PEOPLE
from app.players.looks import look_of
from app.players.people import Names, People, spelling_in
from app.storage.document import Change
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import LOOKS, pawn
from app.ui.prizes import PRIZES, prize_picture, prizes_for
from app.ui.widgets import button, fold, icon, name_field, sheet
from games.centennial.learn.messages import AskForName, ChooseChild, NameChild, SameChild
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import star_count
from games.centennial.learn.tasks import ReadLearning
from threedice.frozen import replace
from threedice.names import as_read, clean_name, isolated
from threedice.text import N_, _

_FOR_CHILDREN = (*LOOKS[3:], LOOKS[2])  # red comes last, as it is the colour of too many
_A_FAMILY = 8  # a longer list is not shown a second time unasked


def all_children(model: LearnTable) -> Names:
    learning = model.stored.learning
    climbers = (*learning.chosen, *(name for climb in learning.climbs for name in climb.children))
    # Stars are never out of reach, even if the list of names has been lost.
    earners = (*model.stored.stars.by_child, *(each.child for each in learning.old))
    nobody = ("",) * ("" in (*climbers, *earners) or not model.stored.people.everyone)
    return (*nobody, *model.stored.people.with_known(*climbers, *earners).everyone)


def robots_name(people: People) -> str:
    """“CPU 1” would put a stray digit beside the sums."""
    return "".join(people.computers[:1]) or _("Robot")


def name_of(child: str) -> Html:
    return tag("bdi.name", child) if child else tag("span", _("No name yet"))


class WhoIsClimbing(Dialog[LearnTable]):
    naming: AskForName | None = None
    typed: str | None = None  # what was not taken: nothing, or a name that is known
    has_added: bool = False  # so that the next child of a class is one press away

    name = "players"

    def update(self, model: LearnTable, message: Message) -> Next[LearnTable]:
        match message:
            case ChooseChild(seat, name):
                return model, _chosen(model.stored.learning.chosen, seat, name)
            case AskForName():
                return replace(model, dialog=WhoIsClimbing(message)), []
            case NameChild(text) if self.naming:
                known = spelling_in(name := clean_name(text), all_children(model))
                if known or not name:
                    return replace(model, dialog=replace(self, typed=known)), []
                dialog = WhoIsClimbing(has_added=self.naming.new)
                return replace(model, dialog=dialog), _named(name, self.naming.new)
            case SameChild() if self.naming and self.typed and not self._has_raced(model):
                return replace(model, dialog=WhoIsClimbing()), _taken(self.typed, self.naming.new)
        return model, []

    def _has_raced(self, model: LearnTable) -> bool:
        """The child whose name was typed, against the one who is to be given it."""
        met = met_at(climb.children for climb in model.stored.learning.climbs)
        gives = bool(self.naming and not self.naming.new)
        return gives and have_met(met, "", self.typed or "")

    def view(self, model: LearnTable) -> Html:
        if self.naming:
            return sheet("players", _("Who’s climbing?"), self._form(model), back=Open("players"))
        children, (first, *second) = all_children(model), model.stored.learning.chosen
        totals = model.stored.learning.totals(model.stored.stars)

        def choice(seat: int, name: str | None, label: Child, on: bool) -> Html:
            id = f"seat{seat}-{'computer' if name is None else name.encode().hex()}"
            return button(label, ChooseChild(seat, name), aria_pressed=on, id=id)

        def card(name: str) -> Child:
            n, look = totals[as_read(name)], look_of(model.stored.people, name)
            return pawn(look, prizes=prizes_for(n)), name_of(name), star_count("small", n)

        climbers = (choice(1, name, card(name), name == first) for name in children)
        rivals = [choice(2, n, name_of(n), n in second) for n in children if n != first]
        computer = choice(
            2, None, [icon("robot"), tag("bdi", robots_name(model.stored.people))], not second
        )
        title, row = _("Racing against"), tag("div.names", computer, rivals)
        against = (
            fold(title, row) if len(rivals) > _A_FAMILY else rivals and [tag("h3", title), row]
        )
        change = button(_(NAMES), Open("names"), kind="link", id="to-names")
        return sheet(
            "players",
            _("Who’s climbing?"),
            tag("div.names", climbers),
            _ways_to_name("" in children, self.has_added),
            against,
            _prizes(totals[as_read(first)]),
            bool(model.stored.people.everyone or model.stored.someone_removed)
            and tag("div.stack", change),
            tag("div.row.last", button(_("Done"), Close(), kind="primary", id="done")),
        )

    def _form(self, model: LearnTable) -> Child:
        is_new = self.naming and self.naming.new
        label = _("The new child’s name") if is_new else _("Who has been climbing?")
        field = name_field("child-name", placeholder=_("Type a name"), data_focus=True)
        note, same = self.typed == "" and _("Type a name first."), None
        if self.typed and self._has_raced(model):
            text = N_("{name} has raced this child, who needs a name of their own.")
            note = _(text, name=isolated(self.typed))
        elif self.typed:
            yes = tag("span", fill(_("It is the same {name}"), name=tag("bdi", self.typed)))
            note, same = tell_apart(self.typed), tag("div.stack", button(yes, SameChild()))
        return tag(
            "form",
            tag("h3", tag("label", label, for_="child-name")),
            tag("div.row.typed", field, tag("button.primary", _("Save"))),
            note and tag("p.refusal", note, role="alert"),
            same,
            data_submit=NameChild(),
        )


def _prizes(stars: int) -> Child:
    each = (
        tag(
            "li",
            prize_picture(prize),
            tag("span.unseen", _(prize.name)),
            star_count("small", prize.stars),
            data_earned=stars >= prize.stars,
        )
        for prize in PRIZES
    )
    return tag("h3", _("Stars dress your pawn")), tag("ol.prizes", each)


def _ways_to_name(one_has_none: bool, has_added: bool) -> Html:
    name = one_has_none and button(_("Give a name"), AskForName(False), id="give-name")
    add = button(
        [icon("plus"), _("Add a child")], AskForName(True), id="add-child", data_focus=has_added
    )
    return tag("div.row", name, add)


def _chosen(now: Names, seat: int, name: str | None) -> list[Effect]:
    child = () if name is None else (name,)
    others = now[:1] if seat == 2 or now[1:] == child else now[1:]
    children = (*others, *child) if seat == 2 else (*child, *others)
    return [Change(LEARNING, lambda learning: learning.with_chosen(children)), ReadLearning()]


def _taken(name: str, new: bool) -> list[Effect]:
    return _chosen((), 1, name) if new else [Correct("", name)]


def _named(name: str, new: bool) -> list[Effect]:
    """With a name that nobody has. It takes no seat at a table."""

    def change(people: People) -> People:
        # A pawn of their own tells a child who cannot read whose stars these are.
        taken = [look_of(people, each) for each in people.everyone]
        look = min(_FOR_CHILDREN, key=taken.count) if new else look_of(people, "")
        return people.with_known(name).with_looks({as_read(name): look})

    return [Change(PEOPLE, change), *_taken(name, new)]
