"""The end of a climb: a cheer whoever has won, the stars, the next prize, and the way on."""

from app.core.effects import Effect, GoTo
from app.core.messages import Message
from app.core.page import Next
from app.players.document import PEOPLE
from app.players.people import Names, People, in_front
from app.playing.page import EndOverlay
from app.playing.result import confetti, crowned, end_sheet, headline
from app.saves.kept_games import AGAIN
from app.storage.document import Change
from app.ui.html import Child, Html, tag
from app.ui.voice import Speak
from app.ui.widgets import button, icon, not_saved, short_name
from games.centennial.learn import words
from games.centennial.learn.messages import ClimbHill, PlayForReal, PracticeOn
from games.centennial.learn.model import LearnTable
from games.centennial.learn.pictures import STAR, hill_picture, next_prize
from threedice.games.centennial import CENTENNIAL
from threedice.games.centennial.learn.hills import HILLS
from threedice.links import write_link
from threedice.settings import read_settings
from threedice.text import _
from threedice.words import wins_unfilled

_ONE_ROW = 10  # stars at most


class Summit(EndOverlay[LearnTable]):
    def opened(self, model: LearnTable) -> Next[LearnTable]:
        page, effects = super().opened(model)
        if not model.is_over:
            return page, effects
        earned = "" if model.is_shared else _earned(model, 1)
        cheer = Speak(words.as_speech(*_cheer(model), earned), at_once=False)
        return page, [*effects, cheer]

    def update(self, model: LearnTable, message: Message) -> Next[LearnTable]:
        return model, _real_game(model.climb.children) if isinstance(message, PlayForReal) else []

    def view(self, model: LearnTable) -> Html:
        winners, (large, under) = model.race.winners, _cheer(model)
        children = sorted(model.seats_of_children, key=lambda seat: seat not in winners)
        title = crowned(model, winners[0], model.player(winners[0]))
        if not _has_one_winner(model):
            crown = model.is_the_last_hill or winners[0] in children
            title, under = headline(model, large, under, crown, children), ""
        return end_sheet(
            title,
            [
                bool(under) and tag("p.story", under),
                model.is_the_last_hill and _parade(model),
                (_stars(model, seat) for seat in children),
            ],
            confetti(),
            model.device.cannot_save and not_saved(),
            tag("div.row.last", _ways_on(model)),
        )


def _has_one_winner(model: LearnTable) -> bool:
    """Among the children. The whole mountain is a greater thing than who was first."""
    winner, *level = model.race.winners
    return winner in model.seats_of_children and not (level or model.is_the_last_hill)


def _cheer(model: LearnTable) -> tuple[str, str]:
    """The large words, and those under them."""
    winner, *level = model.race.winners
    name, is_you = model.player(winner)
    wins = _("You both win!") if level else wins_unfilled(is_you).format(name=name)
    if model.is_the_last_hill:
        return _(words.FINALE), wins * (winner in model.seats_of_children)
    if winner not in model.seats_of_children:
        return _("You made it!"), _("{name} got there first.", name=name)
    too = _("{name} made it too!", name=model.player(3 - winner).name)
    return wins, too * (model.is_shared and not level)


def _parade(model: LearnTable) -> Html:
    """A flag goes up on each hill that has been climbed."""
    learning, stars = model.stored.learning, model.stored.stars
    done = {n for child in model.climb.children for n in learning.progress(stars, child).finished}
    hills = (
        tag("span", hill_picture(n), n in done and icon("flag"), style=f"--n:{n}") for n in HILLS
    )
    return tag("div.parade", hills)


def _ways_on(model: LearnTable) -> Child:
    climb = model.climb
    stars = ((climb.stars_of(seat), climb.answers_of(seat)) for seat in model.seats_of_children)
    goes_on = model.is_the_last_hill or all(2 * n >= len(answers) for n, answers in stars)
    same: Message = ClimbHill(climb.hill)
    hill, label = climb.hill + 1, _("Next hill")
    if climb.practice:
        same = PracticeOn(climb.children[0], climb.practice)
        hill, label = climb.hill, _("Hill {number}", number=climb.hill)
    again = button(
        [icon("again"), _("Again")],
        same,
        kind="" if goes_on else "primary",
        data_testid="play-again",
        data_key="n",
    )
    if model.is_the_last_hill:
        game = _("Play for real"), tag("small", _(CENTENNIAL.setting("manual").label))
        return again, button([icon("dice"), *game], PlayForReal(), kind="primary", id="for-real")
    kind = "primary" if goes_on else ""
    return again, button([hill_picture(hill), label], ClimbHill(hill), kind=kind, id="next-hill")


def _real_game(children: Names) -> list[Effect]:
    """I’ll count for the same children. One alone meets a gentle computer."""

    def seated(people: People) -> People:
        if len(children) == 1:
            return people._replace(alone=children[0]).with_known()
        return people._replace(line=in_front(children, people.line)).with_known()

    table = {"manual": 1, "gentle": int(len(children) == 1), "people": len(children)}
    link = write_link(CENTENNIAL, read_settings(CENTENNIAL.settings, table))
    return [Change(PEOPLE, seated), GoTo(f"{CENTENNIAL.name}/?{link}#{AGAIN}")]


def _earned(model: LearnTable, seat: int) -> str:
    n = model.climb.stars_of(seat)
    return words.stars(n) if n else _("You kept going to the end!")


def _stars(model: LearnTable, seat: int) -> Html:
    """Only those that were earned: a row of empty ones would be a mark."""
    n = model.climb.stars_of(seat)
    drawn = (tag("span", STAR, style=f"--n:{place}") for place in range(n))
    rows = -(-n // _ONE_ROW)
    who = model.is_shared and [model.pawn(seat, "glad"), short_name(model.players, seat), " "]
    shown = (
        bool(n)
        and not model.is_the_last_hill
        and tag("div", drawn, style=f"--across:{-(-n // rows)}")
    )
    said = tag("p", who, tag("b", _earned(model, seat)))
    return tag("div.earned", said, shown, next_prize(model.earned[seat - 1]), data_seat=seat)
