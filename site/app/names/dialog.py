"""Everyone who has a name here. One at a time is corrected, joined to another, or removed."""

from typing import Literal

from app.core.effects import Say
from app.core.messages import DialogName, Language, Message, Open, Sync
from app.core.page import Dialog, Next, P
from app.names.belongings import (
    Belongings,
    BelongingsRead,
    ReadBelongings,
    RemovePerson,
    RestorePerson,
)
from app.names.rewriting import Correct, NamesChanged, have_met
from app.names.words import one_person, tell_apart, two_people
from app.players.looks import look_of
from app.players.people import People, called
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import pawn
from app.ui.widgets import button, icon, name_field, sheet
from threedice.frozen import replace
from threedice.names import as_read, clean_name, isolated
from threedice.text import _, ngettext, pgettext


# fmt: off
class ShowPerson(Message):
    name: str = ""  # or else the whole list
class Respell(Message):
    text: str = ""
class JoinNames(Message): ...
class AskToRemove(Message): ...
class RemoveName(Message): ...
class PutNameBack(Message):
    name: str
# fmt: on


class NameList(Dialog[P]):
    stored: BelongingsRead = BelongingsRead(People(), (), (), frozenset())
    name: str = ""  # whose card is open
    asks: Literal["", "remove", "join", "type"] = ""
    other: str = ""  # the known name that was typed for them

    @classmethod
    def opened(cls, model: P, name: DialogName) -> Next[P]:
        return replace(model, dialog=cls()), [ReadBelongings()]

    def update(self, model: P, message: Message) -> Next[P]:
        listed = replace(model, dialog=NameList(self.stored))
        match message:
            case BelongingsRead():
                return replace(model, dialog=replace(self, stored=message)), []
            case NamesChanged() | Sync() | Language():
                return model, [ReadBelongings()]
            case ShowPerson(name):
                return replace(model, dialog=NameList(self.stored, name)), []
            case Respell(text) if self.name:
                name = clean_name(text)
                other = as_read(name) != as_read(self.name) and called(name, self._everyone)
                if name and not other:
                    return listed, [Correct(self.name, name)]
                asking = NameList[P](
                    self.stored, self.name, "join" if name else "type", other or ""
                )
                return replace(model, dialog=asking), []
            case JoinNames() if self.other:
                return listed, [Correct(self.name, self.other)]
            case AskToRemove():
                return replace(model, dialog=replace(self, asks="remove")), []
            case RemoveName() if self.asks == "remove":
                said = _("{name} has been removed.", name=isolated(self.name))
                return listed, [RemovePerson(self.name), Say(said)]
            case PutNameBack(name):
                return model, [RestorePerson(p) for p in self.stored.removed if p.name == name]
        return model, []

    @property
    def _everyone(self) -> tuple[str, ...]:
        return self.stored.people.everyone

    def view(self, model: P) -> Html:
        if not (person := next((p for p in self.stored.here if p.name == self.name), None)):
            rows = [*map(self._row, self.stored.here), *map(self._removed, self.stored.removed)]
            in_order = (row for _name, row in sorted(rows, key=lambda row: as_read(row[0])))
            return sheet("names", _("Names"), tag("ul.kept", in_order), back=Open("players"))
        name = tag("bdi", person.name)
        if self.asks == "remove":
            title = fill(_("Remove {name}?"), name=name)
            return sheet("remove", title, _what_goes(person), back=ShowPerson(person.name))
        return sheet("person", [self._pawn(person), name], self._card(person), back=ShowPerson())

    def _pawn(self, person: Belongings) -> Html:
        return pawn(person.look or look_of(self.stored.people, person.name))

    def _face(self, person: Belongings, about: str) -> Child:
        return self._pawn(person), tag("span.words", tag("b", tag("bdi", person.name)), about)

    def _row(self, person: Belongings) -> tuple[str, Html]:
        stars, wins, games = _counts(person)
        about = (
            stars and ngettext("{n} star", "{n} stars", stars),
            wins and ngettext("{n} win", "{n} wins", wins),
            games and ngettext("{n} game", "{n} games", games),
        )
        face = self._face(person, " · ".join(each for each in about if each)), icon("next")
        return person.name, tag("li", button(face, ShowPerson(person.name), kind="game"))

    def _removed(self, person: Belongings) -> tuple[str, Html]:
        label = _("Put {name} back", name=isolated(person.name))
        back = button(_("Put back"), PutNameBack(person.name), aria_label=label)
        return person.name, tag(
            "li.removed", tag("div.game", self._face(person, pgettext("a person", "Removed"))), back
        )

    def _card(self, person: Belongings) -> Child:
        field = name_field("spelling", self.other or person.name, aria_describedby="spelling-note")
        note: Child = self.asks == "type" and _("Type a name first.")
        join: Child = None
        if self.other and have_met(self.stored.met, person.name, self.other):
            note = two_people(person.name, self.other)
        elif self.other:
            note = tell_apart(self.other)
            yes = button(one_person(person.name, self.other), JoinNames(), id="join")
            join = (
                yes,
                tag("p.small", _("Their stars, wins and games are then put together for good.")),
            )
        remove = button([icon("bin"), _("Remove")], AskToRemove(), kind="link", id="ask-to-remove")
        form = tag(
            "form",
            tag("label.small", _("Correct the spelling"), for_="spelling"),
            tag("div.row.typed", field, tag("button.primary", _("Save"))),
            tag("p.refusal", note, id="spelling-note", aria_live="polite"),
            data_submit=Respell(),
        )
        return form, tag("div.stack", join or remove)


def _counts(person: Belongings) -> tuple[int, int, int]:
    stars = person.learning.total(person.stars, person.name)
    return stars, len(person.evening.wins), len(person.seats)


def _what_goes(person: Belongings) -> Child:
    stars, wins, games = _counts(person)
    lost = (
        stars and ngettext("{n} star", "{n} stars", stars),
        wins and ngettext("{n} win this evening", "{n} wins this evening", wins),
        games and ngettext("Their name in {n} kept game", "Their name in {n} kept games", games),
    )
    rows = [tag("li", each) for each in lost if each]
    keep = button(_("Keep"), ShowPerson(), kind="safe", id="keep")
    remove = button([icon("bin"), _("Remove")], RemoveName(), kind="primary", id="remove-name")
    return [
        tag("p", _("This goes too:") if rows else _("They have no stars, wins or games here.")),
        rows and tag("ul", rows),
        tag("p.small", _("You can put them back for a day.")),
        tag("div.row.last", keep, remove),
    ]
