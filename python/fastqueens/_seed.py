"""The seed of a call that gives none."""

import os


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else seed
