"""Solved odds packed for the page: sorted keys, then 16 bits for each seat's chance."""

import struct
from bisect import bisect_left

from threedice.odds.exact import Solved

_WHOLE = 0xFFFF
_HEADER = struct.Struct("<IBB")  # positions, bytes in a key, seats


def pack(solved: dict[bytes, Solved]) -> bytes:
    keys = sorted(solved)
    chances = [round(chance * _WHOLE) for key in keys for chance in solved[key].win]
    header = _HEADER.pack(len(keys), len(keys[0]), len(solved[keys[0]].win))
    return header + b"".join(keys) + struct.pack(f"<{len(chances)}H", *chances)


def look_up(solution: bytes, key: bytes) -> tuple[float, ...]:
    """The chances at one position, roller first, without unpacking the rest."""
    count, size, seats = _HEADER.unpack_from(solution)

    def key_at(index: int) -> bytes:
        return solution[_HEADER.size + index * size : _HEADER.size + (index + 1) * size]

    index = bisect_left(range(count), key, key=key_at)
    if index == count or key_at(index) != key:
        raise KeyError(key)
    at = _HEADER.size + count * size + index * seats * 2
    return tuple(chance / _WHOLE for chance in struct.unpack_from(f"<{seats}H", solution, at))
