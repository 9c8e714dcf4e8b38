"""Make large textures smaller for the download. Every other platform keeps them lossless."""

import hashlib
import io
import os
import struct

from PIL import Image

from tools.web import toolchain

# The quality of WebP's colour. Alpha, and with it every silhouette, stays exact.
SMOOTH = 88  # For a picture that this makes much smaller: its gradients would show less in bands.
BUSY = 62  # For a sheet of inked figures, whose outlines hide the loss.
SMALL = 12_000  # Bytes. These are ramps, masks and frames, which gain little and show most.

# An imported texture: its mark, then its encoding, number of mipmaps and first picture's size.
_HEADER = struct.Struct("<4s32xI4xI4xI")
_WEBP = 2


def shrink(texture: bytes) -> bytes:
    """A .ctex file with a lossy picture in place of its lossless one, if it is of that kind."""
    if len(texture) < SMALL:
        return texture
    mark, encoding, mipmaps, _ = _HEADER.unpack_from(texture)
    picture = texture[_HEADER.size :]
    if (mark, encoding, mipmaps) != (b"GST2", _WEBP, 0) or picture[12:16] != b"VP8L":
        return texture
    lossy = _encode(picture, SMOOTH)
    if len(lossy) > len(picture) / 3:
        lossy = _encode(picture, BUSY)
    if len(lossy) >= len(picture):
        return texture
    return texture[: _HEADER.size - 4] + struct.pack("<I", len(lossy)) + lossy


def for_page(picture: bytes) -> bytes:
    """A picture of the page's own, as WebP."""
    return _encode(picture, SMOOTH)


def _encode(picture: bytes, quality: int) -> bytes:
    """A sheet takes seconds, so each result is kept."""
    kept = toolchain.home() / "textures" / f"{hashlib.sha256(picture).hexdigest()}-{quality}.webp"
    if not kept.is_file():
        kept.parent.mkdir(parents=True, exist_ok=True)
        partial = kept.with_suffix(f".{os.getpid()}")
        Image.open(io.BytesIO(picture)).save(partial, "WEBP", quality=quality)
        partial.replace(kept)
    return kept.read_bytes()
