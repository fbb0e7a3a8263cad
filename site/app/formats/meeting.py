"""How the people in an imported file join those who are known here."""

from collections.abc import Iterable

from app.formats.people import People, Person, called


def met(
    here: People, theirs: People, alike: Iterable[tuple[Person, Person]], new_here: bool
) -> People:
    """A newcomer takes their usual chair if nobody with a name has it.

    `alike` has who sits in one seat of one game, here and in the file. A device that is `new_here`
    has no games yet, so it takes the file's people without names too.
    """
    people, newcomers = _recognised(here, theirs)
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
    return people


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
