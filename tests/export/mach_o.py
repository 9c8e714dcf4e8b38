"""Reads Mach-O files as macOS's loader would, and checks their signatures as its kernel would."""

import hashlib
import struct
from dataclasses import dataclass
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO

PROCESSORS = {0x0100000C: "arm64", 0x01000007: "x86_64"}
CODE_DIRECTORY = 0xFADE0C02
HASHES = {1: hashlib.sha1, 2: hashlib.sha256}


@dataclass
class Slice:
    """One processor's part of a file."""

    path: Path
    header: object

    @property
    def arch(self):
        return PROCESSORS[self.header.header.cputype]

    @property
    def data(self):
        return self.path.read_bytes()[self.header.offset :][: self.header.size]

    def commands(self, *kinds):
        return [(body, rest) for head, body, rest in self.header.commands if head.cmd in kinds]

    def texts(self, *kinds):
        return [rest.partition(b"\0")[0].decode() for _, rest in self.commands(*kinds)]

    @property
    def oldest_macos(self):
        ((body, _),) = self.commands(mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX)
        return int(getattr(body, "minos", None) or body.version) >> 16

    def libraries(self):
        """Each library that it names and that is not the system's, with the file found for it."""
        here = str(self.path.parent)
        search = [each.replace("@loader_path", here) for each in self.texts(mach_o.LC_RPATH)]
        return {
            name: next(
                filter(Path.is_file, (Path(name.replace("@rpath", s)) for s in search)), None
            )
            for name in self.texts(mach_o.LC_LOAD_DYLIB, mach_o.LC_LOAD_WEAK_DYLIB)
            if not name.startswith(("/usr/lib/", "/System/"))
        }

    def signature(self):
        ((body, _),) = self.commands(mach_o.LC_CODE_SIGNATURE)
        return body.dataoff, self.data[body.dataoff :][: body.datasize]

    def verify(self, special=None):
        """Every page must match its hash, and so must the files in `special`, by slot number."""
        start, blob = self.signature()
        (count,) = struct.unpack_from(">I", blob, 8)
        parts = [blob[struct.unpack_from(">I", blob, 16 + 8 * i)[0] :] for i in range(count)]
        directories = [part for part in parts if part[:4] == CODE_DIRECTORY.to_bytes(4)]
        assert directories, self.path
        for directory in directories:
            at, _, _, pages, limit, size, kind, _, shift = struct.unpack_from(
                ">5I4B", directory, 16
            )
            code = self.data[:limit]
            assert limit == start and pages == -(-limit >> shift), self.path
            signed = {page: code[page << shift : (page + 1) << shift] for page in range(pages)}
            signed |= {-slot: file.read_bytes() for slot, file in (special or {}).items()}
            for slot, content in signed.items():
                stated = directory[at + slot * size :][:size]
                assert HASHES[kind](content).digest() == stated, (self.path, slot)


def slices(path):
    return [Slice(path, header) for header in MachO(str(path)).headers]
