"""What bad input raises. Every message is one line that can be shown to a player."""


class ThreeDiceError(ValueError):
    """An impossible setting, seed, throw, choice, link or file."""


class NewerVersionError(ThreeDiceError):
    """Data that a later release wrote, and that may be perfectly good."""


def quoted(value: object) -> str:
    """Show what was given, short and on one line, whatever it holds."""
    text = "".join(char if char.isprintable() else "?" for char in str(value)[:25])
    return f"“{text if len(text) < 25 else text[:24] + '…'}”"


def wrong_type(name: str, wanted: str, given: object) -> ThreeDiceError:
    return ThreeDiceError(f"{name} must be {wanted}, not {type(given).__name__} {quoted(given)}")
