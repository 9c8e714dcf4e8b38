"""Read what a native library needs, and copy it without its debugging information."""

import shutil
import struct
from collections.abc import Iterable, Sequence
from pathlib import Path

import pefile
from elftools.elf.dynamic import DynamicSegment
from elftools.elf.elffile import ELFFile
from elftools.elf.segments import InterpSegment
from macholib.MachO import MachO

_OWN = "py_"  # Replaces "lib" in a library's name. It is as long, so nothing in the file moves.


def is_elf(binary: Path) -> bool:
    with binary.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def needed(binary: Path) -> list[str]:
    """The names of the libraries that must be present for this one to load."""
    if binary.suffix.lower() in (".dll", ".pyd", ".exe"):
        with pefile.PE(data=binary.read_bytes(), fast_load=True) as image:
            image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
            imports = getattr(image, "DIRECTORY_ENTRY_IMPORT", [])
            return [entry.dll.decode().lower() for entry in imports]
    if not is_elf(binary):
        loads = MachO(str(binary)).headers[0].walkRelocatables()
        return [Path(name).name for _, _, name in loads if not name.startswith("/")]
    with binary.open("rb") as file:
        return [
            vars(tag)["needed"]
            for segment in ELFFile(file).iter_segments()
            if isinstance(segment, DynamicSegment)
            for tag in segment.iter_tags("DT_NEEDED")
        ]


def closure(binaries: Iterable[Path], folders: Sequence[Path]) -> list[Path]:
    """Every library in `folders` that these need, directly or not. The system has the rest."""
    available = {file.name.lower(): file for folder in folders for file in folder.iterdir()}
    found: list[Path] = []
    waiting = list(binaries)
    while waiting:
        for name in needed(waiting.pop()):
            if library := available.pop(name.lower(), None):
                found.append(library)
                waiting.append(library)
    return sorted(found)


def rename_libraries(modules: Sequence[Path], folder: Path) -> None:
    """Give the ELF libraries in `folder` that these modules need names of their own.

    The loader never loads a second library of one name. If the engine has already loaded the
    system's older libexpat.so.1, `pyexpat` is given that one, and fails to import.
    """
    libraries = [each for each in closure(modules, [folder]) if "python" not in each.name]
    renamed = {library: library.with_name(_OWN + library.name[3:]) for library in libraries}
    for source, result in (renamed | {module: module for module in modules}).items():
        data = before = source.read_bytes()
        for old, new in renamed.items():
            data = data.replace(f"\0{old.name}\0".encode(), f"\0{new.name}\0".encode())
        if data != before:
            result.unlink(missing_ok=True)  # It may be a hard link into the package cache.
            result.write_bytes(data)
            result.chmod(0o755)


def original(library: Path) -> Path:
    """The file that a library was before `rename_libraries`."""
    renamed = library.name.startswith(_OWN)
    return library.with_name("lib" + library.name[3:]) if renamed else library


def loader(program: Path) -> str:
    """The dynamic loader that a Linux program names, if any."""
    with program.open("rb") as file:
        segments = ELFFile(file).iter_segments()
        return next((s.get_interp_name() for s in segments if isinstance(s, InterpSegment)), "")


def page_size(library: Path) -> int:
    """The largest memory page on which an ELF library can be loaded."""
    with library.open("rb") as file:
        return int(min(segment["p_align"] for segment in ELFFile(file).iter_segments("PT_LOAD")))


def copy_stripped(library: Path, destination: Path) -> None:
    """Copy a 64-bit ELF library without the sections after the last byte that is ever loaded.

    That is what `strip` does (libpython falls from 36 MB to 6), but it needs no binutils.
    """
    if not is_elf(library):  # Mach-O keeps that elsewhere, and a change would break its signature.
        shutil.copy(library, destination)
        return
    data = library.read_bytes()
    with library.open("rb") as file:
        elf = ELFFile(file)
        end = max(segment["p_offset"] + segment["p_filesz"] for segment in elf.iter_segments())
        names = elf.get_section(elf["e_shstrndx"]).data()
        first, size, names_index = elf["e_shoff"], elf["e_shentsize"], elf["e_shstrndx"]
        table = bytearray()
        for index, section in enumerate(elf.iter_sections()):
            header = bytearray(data[first + index * size : first + (index + 1) * size])
            loaded = section["sh_flags"] & 2  # SHF_ALLOC
            if index == names_index:
                struct.pack_into("<Q", header, 24, end)  # sh_offset
            table += header if loaded or index == names_index else bytes(size)

    result = bytearray(data[:end] + names)
    result += bytes(-len(result) % 8)
    struct.pack_into("<Q", result, 40, len(result))  # e_shoff
    destination.write_bytes(result + table)
    destination.chmod(0o755)
