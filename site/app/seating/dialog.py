"""Who's playing: what a press or a key does there. view.py draws it."""

from collections.abc import Callable

from app.core.effects import Effect, Say
from app.core.messages import Close, Hidden, Message, Open, Visible
from app.core.page import Next
from app.names.belongings import removed_people
from app.names.rewriting import Correct, have_met, who_has_met
from app.players.people import Typed, spelling_in
from app.playing.messages import RollEarly
from app.saves.stored import RemovedElsewhere
from app.seating import messages
from app.seating.changes import can_move, can_switch, change_seats
from app.seating.naming import Fields, is_same_person, keep_typed, say_if_game_is_left, settle
from app.seating.view import WhoHasMet, name_limit, players_sheet
from app.settings.messages import Import
from app.share.messages import TakeSeat
from app.storage.dialog import ShowsStored
from app.storage.safe_storage import SafeStorage
from app.table.game_table import GameTable
from app.table.table_view import nothing
from app.ui.html import Child, Html
from threedice.frozen import replace
from threedice.names import LONGEST_NAME, clean_name, name_length
from threedice.text import _


class WhoIsPlaying(ShowsStored[GameTable, WhoHasMet]):
    found: WhoHasMet = WhoHasMet()
    way_to_play: Callable[[GameTable], Child] = nothing  # the button that leads to the picker
    typed: Fields = {}  # until the typing is over
    chosen: int = 1  # the seat whose card is open
    colours: bool = False  # its choice of colours is unfolded
    too_few: bool = False  # people came from another game, so a computer has joined them

    name = "players"

    def find(self, model: GameTable, storage: SafeStorage) -> WhoHasMet:
        return WhoHasMet(who_has_met(storage), bool(removed_people(storage)))

    def update(self, model: GameTable, message: Message) -> Next[GameTable]:
        match message:
            case messages.Rename(seat, text):
                # The field is cut here, as `maxlength` would count half an emoji.
                long = name_length(text) > LONGEST_NAME
                field = self.typed.get(seat, Typed(""))._replace(
                    text=clean_name(text) if long else text
                )
                dialog = replace(self, typed={**self.typed, seat: field}, chosen=seat)
                return replace(model, dialog=dialog), [Say(name_limit())] if long else []
            case messages.SamePerson(seat) if seat in self.typed:
                text, same = self.typed[seat].text, is_same_person(model, self.typed[seat])
                known = spelling_in(clean_name(text), model.people.everyone)
                if have_met(self.found.met, model.persons[seat - 1].name, known):
                    return model, []
                field = Typed(text, not same, known)
                return replace(model, dialog=replace(self, typed={**self.typed, seat: field})), []
            case messages.ChoosePawn(seat):
                return replace(model, dialog=replace(self, chosen=seat)), []
            case messages.UnfoldColours():
                return replace(model, dialog=replace(self, colours=not self.colours)), []
            case messages.StepSeat(by):
                seat = self._seat(model)
                return self._changed(model, messages.MoveSeat(seat, seat + by))
            case messages.SeatChange():
                return self._changed(model, message)
            case Hidden() | Visible() if self.typed:
                return model, [keep_typed(self.typed if model.device.hidden else {})]
            case Close() | Open() | TakeSeat() | RemovedElsewhere() | Import() | RollEarly():
                model, settled = self._settled(model)
                return replace(model, dialog=None), settled
        return super().update(model, message)

    def _seat(self, model: GameTable) -> int:
        table = model.match.seating
        return table.you if table.friends else min(self.chosen, model.match.players)

    def _changed(self, model: GameTable, change: messages.SeatChange) -> Next[GameTable]:
        """The card stays with the pawn that has moved or come."""
        model, settled = self._settled(model)
        chosen, people, said = self.chosen, len(model.match.seating.people), ""
        match change:
            case messages.MoveSeat(seat, to) if can_move(model, seat, to):
                chosen = to
                said = _("{name} is now in seat {seat}.", name=model.player(seat).name, seat=to)
            case messages.SwitchSeat(seat) if can_switch(model, seat):
                chosen = people + 1 if seat > people else model.match.players
            case messages.AddPerson():
                chosen = people + 1
        after, effects = say_if_game_is_left(model, *change_seats(model, change))
        after = replace(after, dialog=replace(self, typed={}, chosen=chosen, colours=False))
        # Corrections go last, as the change still speaks of the old spellings.
        effects = sorted([*settled, *effects], key=lambda effect: isinstance(effect, Correct))
        return after, [*effects, *([Say(said)] if said else [])]

    def _settled(self, model: GameTable) -> Next[GameTable]:
        kept: list[Effect] = [keep_typed({})] if self.typed and model.device.hidden else []
        model, effects = settle(replace(model, dialog=replace(self, typed={})), self.typed)
        return model, kept + effects

    def view(self, model: GameTable) -> Html:
        seat, way = self._seat(model), self.way_to_play(model)
        return players_sheet(model, way, self.typed, seat, self.colours, self.found, self.too_few)
