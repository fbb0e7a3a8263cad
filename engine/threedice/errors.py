"""What bad input raises. Every message is one line of English."""

from threedice.text import N_, Phrase


class ThreeDiceError(ValueError):
    """An impossible setting, seed, throw, choice, link or file.

    Where a player can meet it, it is raised with a `Phrase`, which holds the message and its data.
    """

    @property
    def reason(self) -> str:
        """What the page hands to its catalogue."""
        return self.args[0] if self.args and isinstance(self.args[0], Phrase) else str(self)


class NewerVersionError(ThreeDiceError):
    """Data that a later release wrote, and that may be perfectly good."""


def quoted(value: object) -> Phrase:
    """Show what was given, short and on one line, whatever it holds."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[:25])
    # Translators: your language's quotation marks.
    return N_("“{text}”", text=text if len(text) < 25 else text[:24] + "…")


def wrong_type(name: str, wanted: str, given: object) -> ThreeDiceError:
    return ThreeDiceError(f"{name} must be {wanted}, not {type(given).__name__} {quoted(given)}")
