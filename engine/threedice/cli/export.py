"""Writing the site into a folder without harming what else is there."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

from threedice.errors import ThreeDiceError

MANIFEST = "three-dice-files.json"  # written by the build: each file of the site, and its SHA-256
_UNFINISHED = ".three-dice-unfinished"


def export(site: Path, folder: Path) -> int:
    """Replace only what an earlier export wrote and nobody has changed. Returns the file count."""
    if folder.exists() and not folder.is_dir():
        raise ThreeDiceError(f"{folder} is a file; name a folder")
    ours = _earlier_export(folder)
    files = {name: (site / name).read_bytes() for name in (*_listed(site), MANIFEST)}
    if not ours and (found := _strangers(folder, files)):
        raise ThreeDiceError(f"{folder} already holds {found[0]}; name a new or empty folder")
    for name, data in files.items():
        target = folder / name
        for path in (target, *(folder / parent for parent in Path(name).parents[:-1])):
            if path.is_symlink() or (path.exists() and path.is_dir() == (path == target)):
                raise ThreeDiceError(f"{path} is in the way; move it or name another folder")
        # Writing over our own file, or over the beginning of it, loses nothing.
        if target.exists() and name not in ours and not data.startswith(target.read_bytes()):
            raise ThreeDiceError(f"{target} is not as an export left it; move it away first")
    _write(folder, files, outdated=ours - files.keys())
    return len(files)


def _write(folder: Path, files: dict[str, bytes], outdated: set[str]) -> None:
    """All is written to one side and then moved in, so that an interruption cuts no file."""
    side = folder / _UNFINISHED
    side.mkdir(parents=True, exist_ok=True)
    try:
        for number, data in enumerate(files.values()):
            (side / str(number)).write_bytes(data)
        for name in outdated:
            (folder / name).unlink()
        for number, name in enumerate(files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (side / str(number)).replace(folder / name)
    finally:
        shutil.rmtree(side)


def _strangers(folder: Path, files: dict[str, bytes]) -> list[str]:
    """A folder with only .git or .nojekyll in it is there to be published into."""
    known = {folder / path for name in files for path in (Path(name), *Path(name).parents)}
    found = [*folder.glob("[!.]*"), *folder.glob("[!.]*/**/*")]
    return sorted(path.relative_to(folder).as_posix() for path in found if path not in known)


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
