import hashlib

import msgspec


def digest_of(*values: object) -> str:
    """A short fingerprint of plain values. MessagePack keeps floats bit for bit, on every platform."""
    return hashlib.sha256(msgspec.msgpack.encode(values, order="sorted")).hexdigest()[:16]
