"""Keeps the claims on the table and those in its save alike."""

from app.effects import NoteClaims
from app.messages import Answer, Message, Opened, StoredRead
from app.model import Model, Next


def follow(before: Model, after: Model, message: Message) -> Next:
    interface, stored = after.interface, after.stored
    claims = interface.claims(after)
    if isinstance(message, Opened | StoredRead) and claims != stored.claims:
        return after._replace(ui=interface.with_claims(after, stored.claims)), []
    if isinstance(message, Answer) or claims == interface.claims(before):
        return after, []
    return after._replace(stored=stored._replace(claims=claims)), [NoteClaims(claims)]
