"""Who's playing: what a press or a key does there. view.py draws it."""

from app.core.effects import Effect, Say
from app.core.messages import Close, DialogName, Hidden, Message, Open, Visible
from app.core.page import Dialog, Next
from app.names.rewriting import Correct, Met, ReadWhoHasMet, WhoHasMet, have_met
from app.players import naming, seating, view
from app.players.naming import Fields
from app.players.people import Typed, called
from app.saves.stored import RemovedElsewhere
from app.saves.tasks import ReadStored
from app.share.seats import TakeSeat
from app.storage.update import Import
from app.table.messages import RollEarly
from app.table.page import GamePage
from app.ui.html import Html
from threedice.frozen import replace
from threedice.names import LONGEST_NAME, clean_name, name_length
from threedice.text import _


class WhoIsPlaying(Dialog[GamePage]):
    typed: Fields = {}  # until the typing is over
    chosen: int = 1  # the seat whose card is open
    colours: bool = False  # its choice of colours is unfolded
    met: Met = frozenset()

    @classmethod
    def opened(cls, model: GamePage, name: DialogName) -> Next[GamePage]:
        return replace(model, dialog=cls()), [ReadStored(), ReadWhoHasMet()]

    def update(self, model: GamePage, message: Message) -> Next[GamePage]:
        match message:
            case view.Rename(seat, text):
                # The field is cut here, as `maxlength` would count half an emoji.
                long = name_length(text) > LONGEST_NAME
                field = self.typed.get(seat, Typed(""))._replace(
                    text=clean_name(text) if long else text
                )
                dialog = replace(self, typed={**self.typed, seat: field}, chosen=seat)
                return replace(model, dialog=dialog), [Say(view.name_limit())] if long else []
            case view.SamePerson(seat) if seat in self.typed:
                text, same = self.typed[seat].text, naming.is_same_person(model, self.typed[seat])
                known = called(clean_name(text), model.stored.people.everyone)
                if have_met(self.met, model.persons[seat - 1].name, known):
                    return model, []
                field = Typed(text, not same, known)
                return replace(model, dialog=replace(self, typed={**self.typed, seat: field})), []
            case WhoHasMet(met):
                return replace(model, dialog=replace(self, met=met)), []
            case view.ChoosePawn(seat):
                return replace(model, dialog=replace(self, chosen=seat)), []
            case view.UnfoldColours():
                return replace(model, dialog=replace(self, colours=not self.colours)), []
            case view.StepSeat(by):
                seat = self._seat(model)
                return self._changed(model, seating.MoveSeat(seat, seat + by))
            case seating.SeatChange():
                return self._changed(model, message)
            case Hidden() | Visible() if self.typed:
                return model, [naming.keep_typed(self.typed if model.device.hidden else {})]
            case Close() | Open() | TakeSeat() | RemovedElsewhere() | Import() | RollEarly():
                model, settled = self._settled(model)
                return replace(model, dialog=None), settled
        return model, []

    def _seat(self, model: GamePage) -> int:
        table = model.match.seating
        return table.you if table.friends else min(self.chosen, model.match.players)

    def _changed(self, model: GamePage, change: seating.SeatChange) -> Next[GamePage]:
        """The card stays with the pawn that has moved or come."""
        model, settled = self._settled(model)
        chosen, people, said = self.chosen, len(model.match.seating.people), ""
        match change:
            case seating.MoveSeat(seat, to) if seating.can_move(model, seat, to):
                chosen = to
                said = _("{name} is now in seat {seat}.", name=model.player(seat).name, seat=to)
            case seating.SwitchSeat(seat) if seating.can_switch(model, seat):
                chosen = people + 1 if seat > people else model.match.players
            case seating.AddPerson():
                chosen = people + 1
        after, effects = naming.saying_it_is_kept(model, *seating.change_seats(model, change))
        after = replace(after, dialog=WhoIsPlaying(chosen=chosen, met=self.met))
        # Corrections go last, as the change still speaks of the old spellings.
        effects = sorted([*settled, *effects], key=lambda effect: isinstance(effect, Correct))
        return after, [*effects, *([Say(said)] if said else [])]

    def _settled(self, model: GamePage) -> Next[GamePage]:
        kept: list[Effect] = [naming.keep_typed({})] if self.typed and model.device.hidden else []
        model, effects = naming.settle(replace(model, dialog=replace(self, typed={})), self.typed)
        return model, kept + effects

    def view(self, model: GamePage) -> Html:
        return view.players_sheet(model, self.typed, self._seat(model), self.colours, self.met)
