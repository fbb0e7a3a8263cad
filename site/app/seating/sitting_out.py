"""Who sits out, when more people have come than the game has seats."""

from app.core.messages import Message
from app.core.page import Dialog, Next
from app.players.looks import looks_at
from app.players.people import People, in_front
from app.saves.evening import ChangeChairs
from app.seating.messages import SeatTheRest, SitOut
from app.table.game_table import GameTable
from app.table.new_game import change_table
from app.ui.html import Html, tag
from app.ui.pawn import pawn
from app.ui.widgets import button, sheet
from threedice.frozen import replace
from threedice.seats import Seating, seating_of
from threedice.text import _, ngettext


class WhoSitsOut(Dialog[GameTable]):
    people: int
    out: frozenset[int] = frozenset()  # by their places in line, from 1

    name = "sitting-out"

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        match message:
            case SitOut(number) if self._too_many(model) or number in self.out:
                return replace(model, dialog=replace(self, out=self.out ^ {number})), []
            case SeatTheRest() if not self._too_many(model):
                return self._seated(replace(model, dialog=None))
        return model, []

    @property
    def _everyone(self) -> Seating:
        return seating_of({"players": self.people, "people": self.people})

    def _too_many(self, model: GameTable) -> int:
        return self.people - len(self.out) - model.match.players

    def _seated(self, model: GameTable) -> Next[GameTable]:
        """Those who sit out are next in line, and everyone keeps their pawn and their wins."""
        persons = model.people.at(self._everyone)
        worn = looks_at(persons, model.people.looks)
        order = sorted(persons, key=lambda person: person.number in self.out)
        moves = {person: person._replace(number=n) for n, person in enumerate(order, 1)}

        def reseat(people: People) -> People:
            line = in_front(tuple(person.name for person in order), people.line)
            looks = {now.key: worn[was.number] for was, now in moves.items()}
            return people._replace(line=line).with_looks(looks).with_known()

        after, begun = change_table(model, {}, reseat)
        return after, [ChangeChairs(moves), *begun]

    def view(self, model: GameTable) -> Html:
        persons, n = model.people.at(self._everyone), self._too_many(model)
        looks = looks_at(persons, model.people.looks)
        chairs = (
            button(
                [pawn(looks[number], "asleep" if number in self.out else "calm"), tag("bdi", name)],
                SitOut(number),
                kind="chair",
                off=not n and number not in self.out,
                id=f"out-{number}",
                aria_pressed=number in self.out,
                data_look=looks[number],
                data_once=True,
            )
            for number, (name, _you) in enumerate(
                self._everyone.players([p.name for p in persons]), 1
            )
        )
        told = _(
            "There are {people} of you, and {game} has {seats} seats.",
            people=self.people,
            game=model.match.game.title,
            seats=model.match.players,
        )
        label = ngettext("Pick {n} more", "Pick {n} more", n) if n else _("Play")
        play = button(label, SeatTheRest(), kind="primary", off=bool(n), id="done")
        body = tag("p", told), tag("div.chairs", chairs), tag("div.row.last", play)
        return sheet(self.name, _("Who sits this one out?"), body)
