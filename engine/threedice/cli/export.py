"""Writing the site into a folder without harming what else is there."""

import json
from hashlib import sha256
from pathlib import Path

from threedice.errors import ThreeDiceError

MANIFEST = "three-dice-files.json"  # written by the build: each file of the site, and its SHA-256


def export(site: Path, folder: Path) -> int:
    """Replace only what an earlier export wrote and nobody has changed. Returns the file count."""
    if folder.exists() and not folder.is_dir():
        raise ThreeDiceError(f"{folder} is a file; name a folder")
    ours = _earlier_export(folder)
    if not ours and folder.exists() and (found := _visible(folder)):
        raise ThreeDiceError(f"{folder} already holds {found[0]}; name a new or empty folder")
    files = {name: (site / name).read_bytes() for name in (*_listed(site), MANIFEST)}
    for name, data in files.items():
        target = folder / name
        for path in (target, *(folder / parent for parent in Path(name).parents[:-1])):
            if path.is_symlink() or (path.exists() and path.is_dir() == (path == target)):
                raise ThreeDiceError(f"{path} is in the way; move it or name another folder")
        if target.exists() and name not in ours and target.read_bytes() != data:
            raise ThreeDiceError(f"{target} is not as an export left it; move it away first")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in ours - files.keys():
        (folder / name).unlink()
    return len(files)


def _visible(folder: Path) -> list[str]:
    """A folder with only .git or .nojekyll in it is there to be published into."""
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def _listed(folder: Path) -> dict[str, str]:
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return listed if isinstance(listed, dict) else {}


def _earlier_export(folder: Path) -> set[str]:
    listed = _listed(folder)
    unchanged = {
        name
        for name, digest in listed.items()
        if (path := folder / name).resolve().is_relative_to(folder.resolve())
        and path.is_file()
        and sha256(path.read_bytes()).hexdigest() == digest
    }
    return unchanged | {MANIFEST} if listed else set()
