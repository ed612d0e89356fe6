"""Frames and sound into an MP4, and frames into a GIF."""

import tempfile
import zlib
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from av.filter import Graph
from av.filter.context import FilterContext
from numpy.typing import NDArray

from triptych.hosts.video.clip import Clip
from triptych.hosts.video.soundtrack import RATE, Samples

_BT709 = _LIMITED_RANGE = 1  # FFmpeg's numbers for them
_FADE = 512  # samples at each end, so that a cut does not click


class Take(NamedTuple):
    """One frame, and the sound that plays while it is shown."""

    picture: NDArray[np.uint8]  # RGB, top row first
    sound: Samples


def _frame(picture: NDArray[np.uint8], number: int, clip: Clip) -> av.VideoFrame:
    frame = av.VideoFrame.from_ndarray(picture, "rgb24")
    frame.pts, frame.time_base = number, Fraction(1, clip.fps)
    return frame


def _faded(takes: Iterable[Take]) -> Iterator[Take]:
    ramp, last = np.linspace(0, 1, _FADE), None
    for take in takes:
        if last:
            yield last
        else:
            take.sound[:, :_FADE] *= ramp
        last = take
    if last:
        last.sound[:, -_FADE:] *= ramp[::-1]
        yield last


def _write_mp4(path: Path, clip: Clip, takes: Iterable[Take]) -> None:
    """H.264 in 4:2:0 and AAC, with the index first: what phones and chat apps play as it arrives."""
    with av.open(path, "w", "mp4", options={"movflags": "+faststart"}) as file:
        video = file.add_stream("libx264", clip.fps, {"crf": "20", "preset": "veryfast"})
        (video.width, video.height), video.pix_fmt = clip.size, "yuv420p"
        codec = video.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.color_range = _LIMITED_RANGE
        audio = file.add_stream("aac", RATE, layout="stereo", bit_rate=160_000)
        heard = 0
        for number, (picture, sound) in enumerate(_faded(takes)):
            frame = _frame(picture, number, clip)
            file.mux(
                video.encode(
                    frame.reformat(format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG")
                )
            )
            samples = av.AudioFrame.from_ndarray(sound, "fltp", "stereo")
            samples.sample_rate, samples.pts, samples.time_base = RATE, heard, Fraction(1, RATE)
            heard += samples.samples
            file.mux(audio.encode(samples))
        file.mux([*video.encode(), *audio.encode()])


def _source(graph: Graph, size: tuple[int, int], pixels: str, clip: Clip) -> FilterContext:
    form = av.VideoFormat(pixels)
    return graph.add_buffer(width=size[0], height=size[1], format=form, time_base=Fraction(1, clip.fps))


def _write_gif(path: Path, clip: Clip, takes: Iterable[Take]) -> None:
    """One palette is chosen from every frame, so the frames wait on disk for it."""
    graph, lengths, (w, h) = Graph(), [], clip.size
    source = _source(graph, clip.size, "rgb24", clip)
    graph.link_nodes(source, graph.add("palettegen"), graph.add("buffersink")).configure()
    with tempfile.TemporaryFile(dir=path.parent) as spool:
        for number, take in enumerate(takes):
            graph.vpush(_frame(take.picture, number, clip))
            lengths.append(spool.write(zlib.compress(take.picture.tobytes(), 1)))
        graph.vpush(None)
        spool.seek(0)
        pictures = (np.frombuffer(zlib.decompress(spool.read(n)), np.uint8).reshape(h, w, 3) for n in lengths)
        with av.open(path, "w", "gif") as file:
            video = file.add_stream("gif", clip.fps)
            assert isinstance(video, av.VideoStream)
            (video.width, video.height), video.pix_fmt = clip.size, "pal8"
            for frame in _in_palette(pictures, graph.vpull(), clip):
                file.mux(video.encode(frame))
            file.mux(video.encode())


def _in_palette(
    pictures: Iterable[NDArray[np.uint8]], palette: av.VideoFrame, clip: Clip
) -> Iterator[av.VideoFrame]:
    """An ordered dither holds still where the picture does, which keeps the file small."""
    graph = Graph()
    frames = _source(graph, clip.size, "rgb24", clip)
    colors = _source(graph, (palette.width, palette.height), palette.format.name, clip)
    painter = graph.add("paletteuse", "dither=bayer:bayer_scale=4:diff_mode=rectangle")
    frames.link_to(painter, 0, 0)
    colors.link_to(painter, 0, 1)
    painter.link_to(graph.add("buffersink"))
    graph.configure()
    palette.pts = 0
    colors.push(palette)
    colors.push(None)
    for number, picture in enumerate(pictures):
        frames.push(_frame(picture, number, clip))
        yield graph.vpull()


ENCODERS = {".mp4": _write_mp4, ".gif": _write_gif}
