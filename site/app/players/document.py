"""The people in storage, and how those in an imported file join them."""

from collections.abc import Callable

from app.players.old_names import on_device, read_people
from app.players.people import People, Person, called
from app.storage.document import Document, Importing
from app.storage.safe_storage import SafeStorage, StorageTask
from threedice.fresh import fresh_id
from threedice.text import N_


def _merged(here: People, theirs: People, importing: Importing) -> People:
    """A newcomer takes their usual chair if nobody with a name has it."""
    seated = {save.id: save.people for save in importing.saves_here}
    # Who sits in one seat of one game, here and in the file.
    alike = [p for s in importing.saves for p in zip(seated.get(s.id, ()), s.people, strict=False)]
    new_here = not any(seated.values())  # then it takes the file's people without names too
    people, newcomers = _recognised(on_device(here, importing.spare_id), theirs)
    line = tuple(
        other if not mine.name and (other in newcomers or (new_here and not other.name)) else mine
        for mine, other in zip(people.line, theirs.line, strict=True)
    )
    alone = people.alone
    if theirs.alone and not people.lone_player.name:
        (alone,) = people.today([theirs.alone])
    computers, names = theirs.computers, dict(theirs.computers)
    if any(each.name for each in people.computers):
        computers = tuple(Person(id, name or names.get(id, "")) for id, name in people.computers)
    away = (*people.away, *newcomers)
    people = people._replace(line=line, computers=computers, alone=alone, away=away).tidied()
    for pair in (*((Person(id), Person(known)) for id, known in theirs.named.items()), *alike):
        mine, other = people.today(pair)
        if other.name and not mine.name:
            people = people.recognising(mine, other)
        elif not other.name and other.id != mine.id and other not in people.line:
            people = people._replace(named={**people.named, other.id: mine.id})
    looks = {people.today([Person(id)])[0].id: look for id, look in theirs.looks.items()}
    signature = theirs.signature if people.signature is None else people.signature
    return people._replace(signature=signature).wearing({**looks, **people.looks})


def _recognised(people: People, theirs: People) -> tuple[People, list[Person]]:
    """By any id that they have had, or else by their name. Also returns the rest."""
    here, same, newcomers = {p.id: p for p in people.everyone}, dict(people.same), []
    ids = {
        person: [person.id, *(id for id, known in theirs.same.items() if known == person.id)]
        for person in theirs.everyone
    }
    by_id = {
        person: next(filter(None, (here.get(same.get(id, id)) for id in ids[person])), None)
        for person in ids
    }
    unmatched = [person for person in here.values() if person not in by_id.values()]
    for person, mine in by_id.items():
        if not mine and (mine := called(person.name, unmatched)):
            unmatched.remove(mine)
        if person.name and not mine:
            newcomers.append(person)
        elif person.name and mine and not mine.name:
            people = people.replacing({mine: mine._replace(name=person.name)})
        known = (mine or person).id
        same |= {id: known for id in ids[person] if id != known and id not in here}
    return people._replace(same=same), newcomers


PEOPLE = Document(
    key="names",
    empty=People,
    read=read_people,
    write=People.as_json,
    merge=_merged,
    since=1,
    choices=lambda people: (
        {each.name for each in (*people.everyone, *people.computers)},
        people.looks,
        people.signature,
    ),
    title=N_("the names"),
    if_unreadable=N_("The list of names could not be opened: {reason}."),
    if_newer=N_(
        "The list of names belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)


class ChangePeople(StorageTask):
    change: Callable[[People], People]  # not its result, as another tab may make one too

    def carry_out(self, storage: SafeStorage) -> None:
        device = fresh_id()
        PEOPLE.change(storage, lambda people: self.change(on_device(people, device)))


def people_of(storage: SafeStorage) -> People:
    """Their ids are drawn once, and stored before anything can point at them."""
    if not (people := PEOPLE.get(storage)).device:
        ChangePeople(lambda people: people).carry_out(storage)
    return people if people.device else PEOPLE.get(storage)
