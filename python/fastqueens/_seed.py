"""The seed of a call that gives none."""

import os

from . import _native


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8), "little") if seed is None else seed


def seed_for(method: str, seed: int | None) -> int | None:
    """Only a random method gets a new seed."""
    return seed_or_new(seed) if _native.is_random(method) else seed
