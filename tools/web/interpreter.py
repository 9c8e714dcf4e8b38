"""CPython for the browser: one static library, in a prefix laid out like any other platform's."""

import os
import re
import shutil
from pathlib import Path

from tools.dev.platforms import WEB
from tools.dev.steps import Log, Step
from tools.web import sources, toolchain

NAME = f"python{WEB.python}"
BUILT_IN = "built_in.txt"  # In the prefix: the names of the compiled modules.

# These need a library or a system call that the browser lacks, or are large tables of text.
LEFT_OUT = (
    *("_decimal", "pyexpat", "_elementtree", "_sqlite3", "_bz2", "_lzma", "_ssl", "_hashlib"),
    *("_ctypes", "_uuid", "readline", "_socket", "mmap", "termios", "_zoneinfo"),
    *("_multibytecodec", "unicodedata"),
    *(f"_codecs_{region}" for region in ("cn", "hk", "iso2022", "jp", "kr", "tw")),
)
OPTIONS = (
    *(f"--host={WEB.triple}", "--with-emscripten-target=node", "--prefix=/python"),
    *("--with-pymalloc", "--without-mimalloc", "--disable-shared", "--disable-ipv6"),
    *("--disable-test-modules", "--without-ensurepip", "--without-doc-strings"),
    *("--with-pkg-config=no", "CC=emcc", "AR=llvm-ar", "READELF=true"),
    *("OPT=-DNDEBUG -O2", "CFLAGS=-fPIC"),
    "LDFLAGS=--oformat=bare",  # Hundreds of test programs are linked, and need no JavaScript.
    # Any value here stops configure from asking for Emscripten's ports, which it would download.
    *("ZLIB_LIBS=-lm", "BZIP2_LIBS=-lm", "LIBSQLITE3_LIBS=-lm"),
    *("ac_cv_func_mmap=no", "ac_cv_func_dlopen=no"),
    *(f"py_cv_module_{module}=n/a" for module in LEFT_OUT),
)
_HASHES = "Modules/_hacl/libHacl_Hash_SHA2.a"
_ZLIB = "adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil"
_ADVICE = "Run the command again to carry on from here."


def prefix() -> Path:
    return toolchain.home() / "cpython"


def ensure() -> Path:
    home = toolchain.home()
    source, zlib, build = home / "cpython-source", home / "zlib-source", home / "cpython-build"

    def fetch(log: Log) -> None:
        sources.unpack(log, {NAME: source, "zlib": zlib})
        # Or the extension would export all of CPython, and call each function through a table.
        exports = source / "Include/exports.h"
        exports.write_text(exports.read_text("utf-8").replace('"default"', '"hidden"'), "utf-8")
        # A page gets no signals, and this looks for one at every call and every turn of a loop.
        polling = "    _Py_CHECK_EMSCRIPTEN_SIGNALS_PERIODICALLY(); \\\n"
        sources.replace_once(source / "Python/ceval_macros.h", polling, "")

    def make(log: Log) -> None:
        if not log.resuming:
            shutil.rmtree(build, ignore_errors=True)
        build.mkdir(exist_ok=True)
        if not (build / "Makefile").exists():
            _configure(log, source, zlib, build, environment)
        jobs = f"-j{os.cpu_count() or 1}"
        log.run(["make", jobs, f"lib{NAME}.a", _HASHES], env=environment, cwd=build)
        _install(log, source, zlib, build, environment)

    environment = toolchain.environment()
    Step(
        f"Fetching the source of CPython {WEB.python} (25 MB, once)",
        f"Check the network. {_ADVICE}",
        home / "steps/cpython-source",
        outputs=[source / "configure", zlib / "zlib.h"],
    ).ensure(fetch)
    Step(
        f"Building CPython {WEB.python} for the browser (about 5 minutes on two cores, once)",
        _ADVICE,
        home / "steps/cpython",
        inputs=lambda: (OPTIONS, toolchain.EMSCRIPTEN),
        outputs=[prefix() / BUILT_IN],
    ).ensure(make)
    return prefix()


def _configure(log: Log, source: Path, zlib: Path, build: Path, env: dict[str, str]) -> None:
    machine = log.run(["sh", source / "config.guess"]).strip()
    here = [f"--build={machine}", f"--with-build-python={toolchain.python()}"]
    site = {"CONFIG_SITE": str(source / "Tools/wasm/config.site-wasm32-emscripten")}
    command = [str(source / "configure"), *OPTIONS, *here, f"ZLIB_CFLAGS=-I{zlib}"]
    log.run(command, env=env | site, cwd=build)


def _install(log: Log, source: Path, zlib: Path, build: Path, env: dict[str, str]) -> None:
    """Fill the prefix from a finished build."""
    shutil.rmtree(prefix(), ignore_errors=True)
    include, lib = prefix() / "include" / NAME, prefix() / "lib"
    shutil.copytree(source / "Include", include)
    shutil.copy(build / "pyconfig.h", include)
    shutil.copytree(source / "Lib", lib / NAME, ignore=shutil.ignore_patterns("test", "idlelib"))
    shutil.copy(source / "LICENSE", lib / NAME / "LICENSE.txt")
    shutil.copy(zlib / "LICENSE", prefix() / "zlib.txt")

    files = [zlib / f"{name}.c" for name in _ZLIB.split()]
    flags = ["-O2", "-fPIC", "-fvisibility=hidden", "-w", "-c"]
    log.run(["emcc", *flags, *files], env=env, cwd=build)
    parts = [f"lib{NAME}.a", _HASHES, *(f"{file.stem}.o" for file in files)]
    log.run(["llvm-ar", "qcL", lib / f"lib{NAME}.a", *parts], env=env, cwd=build)

    table = (build / "Modules/config.c").read_text("utf-8")
    (prefix() / BUILT_IN).write_text("\n".join(re.findall(r'\{"(\w+)", ', table)), "utf-8")
