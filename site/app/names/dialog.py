"""Everyone who has a name here. One at a time is corrected, joined to another, or removed."""

from typing import Literal, NamedTuple

from app.core.effects import Effect, Say
from app.core.messages import Message, Open
from app.core.page import Next, P
from app.names.belongings import (
    Belongings,
    RemovePerson,
    RestorePerson,
    belongings_of,
    removed_people,
)
from app.names.messages import AskToRemove, JoinNames, PutNameBack, RemoveName, Respell, ShowPerson
from app.names.rewriting import Correct, Met, NamesChanged, have_met, who_has_met
from app.names.words import FOR_GOOD, one_person, tell_apart, two_people
from app.players.document import PEOPLE
from app.players.people import spelling_in
from app.storage.dialog import ShowsStored
from app.storage.safe_storage import SafeStorage
from app.ui.html import Child, Html, fill, tag
from app.ui.pawn import pawn
from app.ui.widgets import button, icon, name_field, sheet
from threedice.frozen import replace
from threedice.names import as_read, clean_name, isolated
from threedice.text import _, ngettext, pgettext


class Everyone(NamedTuple):
    here: tuple[Belongings, ...] = ()
    removed: tuple[Belongings, ...] = ()
    met: Met = frozenset()


class NameList(ShowsStored[P, Everyone]):
    found: Everyone = Everyone()
    chosen: str = ""  # whose card is open, or was last
    shows: Literal["list", "card", "empty name", "join", "remove"] = "list"
    other: str = ""  # the known name that was typed for them

    name = "names"

    def find(self, model: P, storage: SafeStorage) -> Everyone:
        here = belongings_of(storage, PEOPLE.get(storage).everyone)
        return Everyone(here, removed_people(storage), who_has_met(storage))

    def update(self, model: P, message: Message) -> Next[P]:
        def showing(dialog: NameList[P], *effects: Effect) -> Next[P]:
            return replace(model, dialog=dialog), list(effects)

        match message:
            case NamesChanged():
                return model, self.reads(model)
            case ShowPerson(name):
                return showing(
                    NameList(self.found, name or self.chosen, "card" if name else "list")
                )
            case Respell(text) if not clean_name(text):
                return showing(replace(self, shows="empty name"))
            case Respell(text):
                other = spelling_in(
                    name := clean_name(text), (each.name for each in self.found.here)
                )
                if other not in ("", self.chosen):
                    return showing(replace(self, shows="join", other=other))
                return showing(NameList(self.found, name), Correct(self.chosen, name))
            case JoinNames() if self.shows == "join":
                return showing(NameList(self.found, self.other), Correct(self.chosen, self.other))
            case AskToRemove():
                return showing(replace(self, shows="remove"))
            case RemoveName() if self.shows == "remove":
                said = Say(_("{name} has been removed.", name=isolated(self.chosen)))
                return showing(replace(self, shows="list"), RemovePerson(self.chosen), said)
            case PutNameBack(name):
                found = [RestorePerson(each) for each in self.found.removed if each.name == name]
                return showing(replace(self, chosen=name), *found[-1:])
        return super().update(model, message)

    def view(self, model: P) -> Html:
        person = next((each for each in self.found.here if each.name == self.chosen), None)
        if self.shows == "list" or not person:
            rows = [*map(self._row, self.found.here), *map(self._removed, self.found.removed)]
            in_order = (row for _name, row in sorted(rows, key=lambda row: as_read(row[0])))
            return sheet("names", _("Names"), tag("ul.kept", in_order), back=Open("players"))
        name, back = tag("bdi", person.name), ShowPerson(person.name)
        if self.shows == "remove":
            title = fill(_("Remove {name}?"), name=name)
            return sheet("names", title, _what_goes(person), id="name-question", back=back)
        if self.shows == "join":
            return sheet("names", name, self._one_or_two(), id="name-question", back=back)
        return sheet("names", name, self._card(), id="person", back=ShowPerson())

    def _face(self, person: Belongings, about: str) -> Child:
        return pawn(person.look), tag("span.words", tag("b", tag("bdi", person.name)), about)

    def _row(self, person: Belongings) -> tuple[str, Html]:
        stars, wins, games = _counts(person)
        about = (
            stars and ngettext("{n} star", "{n} stars", stars),
            wins and ngettext("{n} win", "{n} wins", wins),
            games and ngettext("{n} game", "{n} games", games),
        )
        face = self._face(person, " · ".join(each for each in about if each)), icon("next")
        row = button(
            face, ShowPerson(person.name), kind="game", data_came_from=person.name == self.chosen
        )
        return person.name, tag("li", row)

    def _removed(self, person: Belongings) -> tuple[str, Html]:
        label = _("Put {name} back", name=isolated(person.name))
        back = button(
            _("Put back"),
            PutNameBack(person.name),
            aria_label=label,
            data_came_from=person.name == self.chosen,
        )
        return person.name, tag(
            "li.removed", tag("div.game", self._face(person, pgettext("a person", "Removed"))), back
        )

    def _card(self) -> Child:
        field = name_field("spelling", self.chosen)
        form = tag(
            "form",
            tag("label.small", _("Correct the spelling"), for_="spelling"),
            tag("div.row.typed", field, tag("button.primary", _("Save"))),
            self.shows == "empty name" and tag("p.refusal", _("Type a name first."), role="alert"),
            data_submit=Respell(),
        )
        remove = button([icon("bin"), _("Remove")], AskToRemove(), kind="link", id="ask-to-remove")
        return form, tag("div.stack", remove)

    def _one_or_two(self) -> Child:
        again = button(_("Type another name"), ShowPerson(self.chosen), kind="safe")
        if have_met(self.found.met, self.chosen, self.other):
            return tag("p", two_people(self.chosen, self.other)), tag("div.stack", again)
        yes = button(one_person(self.chosen, self.other), JoinNames(), id="join")
        told = tag("p", tell_apart(self.other))
        return told, tag("div.stack", again, yes), tag("p.small", _(FOR_GOOD))


def _counts(person: Belongings) -> tuple[int, int, int]:
    stars = person.learning.totals(person.stars)[as_read(person.name)]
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
