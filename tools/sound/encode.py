"""Turns samples into a file's bytes: the same bytes for the same samples."""

import io
import zlib

import soundfile

from tools.sound.dsp import RATE, Samples
from tools.sound.recipes import Recipe

# Starting a Vorbis stream unpacks its codebooks each time, which is too slow for the short sounds
# that a horde sets off several times a second.
LONGEST_WAV = 0.9  # Seconds.
VORBIS_QUALITY = 0.35
_BLOCK = 16_384  # libsndfile crashes when given minutes of Vorbis in one call.
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def encode(audio: Samples, recipe: Recipe) -> tuple[str, bytes]:
    """The file's name and content."""
    buffer = io.BytesIO()
    if len(audio) <= LONGEST_WAV * RATE and not (recipe.loop and not recipe.cut):
        soundfile.write(buffer, audio, RATE, format="WAV", subtype="PCM_16")
        return f"{recipe.name}.wav", buffer.getvalue()
    with soundfile.SoundFile(
        buffer, "w", RATE, audio.shape[1], format="OGG", compression_level=1 - VORBIS_QUALITY
    ) as file:
        for start in range(0, len(audio), _BLOCK):
            file.write(audio[start : start + _BLOCK])
    return f"{recipe.name}.ogg", _with_serial(buffer.getvalue(), zlib.crc32(recipe.name.encode()))


def _with_serial(ogg: bytes, serial: int) -> bytes:
    """Replace the random serial number in every page of an Ogg stream."""
    pages, start = [], 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]
        end = body + sum(ogg[start + 27 : body])
        page = bytearray(ogg[start:end])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = _checksum(page)
        pages.append(page)
        start = end
    return b"".join(pages)


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order, and neither end inverted."""
    mirrored = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(_MIRRORED)
