"""In place of `asyncio`, of which Pyodide's start needs only these names."""


class Future:
    pass


class InvalidStateError(Exception):
    pass


def __getattr__(name: str) -> object:
    raise AttributeError(f"asyncio.{name} is left out of this site: see site/runtime")
