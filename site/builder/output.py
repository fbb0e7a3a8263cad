"""The site's files, gathered in memory and written out together."""

import json
from hashlib import sha256
from pathlib import Path

from threedice.cli.export import MANIFEST


class Output:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, content: bytes | str) -> None:
        self.files[path] = content.encode() if isinstance(content, str) else content

    def asset(self, name: str, content: bytes | str) -> str:
        """Add a file to assets/ under a name that changes with it, so no cache can be stale."""
        data = content.encode() if isinstance(content, str) else content
        stem, suffix = name.rsplit(".", 1)
        hashed = f"{stem}-{sha256(data).hexdigest()[:10]}.{suffix}"
        self.add(f"assets/{hashed}", data)
        return hashed

    def hashes(self) -> dict[str, str]:
        return {path: sha256(data).hexdigest() for path, data in sorted(self.files.items())}

    def write(self, folder: Path) -> None:
        """Leave `folder` holding exactly these files. Unchanged ones are not touched."""
        listed = json.dumps(self.hashes(), indent=1).encode()
        files = {folder / path: data for path, data in {**self.files, MANIFEST: listed}.items()}
        for path, data in files.items():
            if not path.is_file() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        for path in sorted(folder.rglob("*"), reverse=True):
            if path.is_file() and path not in files:
                path.unlink()
            elif path.is_dir() and not any(path.iterdir()):
                path.rmdir()
