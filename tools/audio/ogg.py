"""Writes OGG Vorbis files whose bytes depend only on the audio and the encoder's version."""

import io
import zlib
from pathlib import Path

import soundfile

from .synth.signals import RATE, Signal

# libsndfile can overflow its stack when it is handed a long signal at once.
_BLOCK = 8192
_SERIAL = slice(14, 18)
_CHECKSUM = slice(22, 26)
_PAGE_HEADER = 27
_MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_ogg(path: Path, audio: Signal, quality: float) -> None:
    """Encode at a Vorbis quality from 0 to 1."""
    encoded = io.BytesIO()
    channels = 1 if audio.ndim == 1 else 2
    with soundfile.SoundFile(
        encoded, "w", RATE, channels, "VORBIS", format="OGG", compression_level=1 - quality
    ) as file:
        for start in range(0, len(audio), _BLOCK):
            file.write(audio[start : start + _BLOCK])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_serial(encoded.getvalue(), zlib.crc32(path.stem.encode()) >> 1))


def _with_serial(stream: bytes, serial: int) -> bytes:
    """Replace the encoder's random stream number, which would make every rebuild a change in git."""
    pages = bytearray()
    while (start := len(pages)) < len(stream):
        body = start + _PAGE_HEADER + stream[start + _PAGE_HEADER - 1]
        page = bytearray(stream[start : body + sum(stream[start + _PAGE_HEADER : body])])
        page[_SERIAL] = serial.to_bytes(4, "little")
        page[_CHECKSUM] = bytes(4)
        page[_CHECKSUM] = _checksum(bytes(page))
        pages += page
    return bytes(pages)


def _checksum(page: bytes) -> bytes:
    # Ogg's CRC is zlib's with the bit order mirrored, and without the inversions before and after.
    mirrored = zlib.crc32(page.translate(_MIRRORED_BYTES), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_MIRRORED_BYTES)
