"""The people in storage, and how those in an imported file join them."""

from app.players.old_people import with_names
from app.players.people import People
from app.storage.checked_json import field, versioned
from app.storage.document import Document, Importing
from threedice.names import as_read
from threedice.text import N_


def _read(value: object) -> People:
    document = versioned(value)
    is_old = field(document, "version", int) < 4
    return People.read(with_names({"names": document})["names"] if is_old else document)


def _merged(mine: People, theirs: People, importing: Importing) -> People:
    """Who sits where, and who signs a link, belong to the device."""
    if importing.restores:
        return theirs._replace(looks={**mine.looks, **theirs.looks})
    named = set(map(as_read, theirs.everyone))
    looks = {key: look for key, look in theirs.looks.items() if key in named}
    return mine._replace(looks={**looks, **mine.looks}).with_known(*theirs.everyone)


PEOPLE = Document(
    key="names",
    empty=People,
    read=_read,
    write=People.as_json,
    merge=_merged,
    since=1,
    choices=lambda people: (people.everyone, people.looks, people.signature, any(people.computers)),
    title=N_("the names"),
    if_unreadable=N_("The list of names could not be opened: {reason}."),
    if_newer=N_(
        "The list of names belongs to a newer version of Three Dice, so this page cannot save "
        "changes to it."
    ),
)
