"""What the build says when a patch no longer fits Pyodide or PyScript."""


class PatchError(Exception):
    def __str__(self) -> str:
        return f"site/runtime needs mending: {super().__str__()}"
