"""Measures encoded files, as rows of a Markdown table."""

import soundfile

from .catalogue import Asset
from .synth.loudness import integrated, loudest
from .synth.signals import RATE, peak, to_db

HEADER = "| file | seconds | LUFS | peak dBFS | kB |\n|---|--:|--:|--:|--:|"


def measure(asset: Asset) -> str:
    audio, _ = soundfile.read(asset.path)
    lufs = loudest(audio) if asset.loop_lufs is None else integrated(audio)
    figures = f"{len(audio) / RATE:.2f} | {lufs:.1f} | {to_db(peak(audio)):.1f}"
    return f"| `{asset.label}` | {figures} | {asset.path.stat().st_size / 1000:.0f} |"
