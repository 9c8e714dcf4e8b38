"""What an Android export needs from the machine, and how to get each missing part."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tools.dev.engine import Engine
from tools.dev.paths import cache
from tools.dev.platforms import ANDROID
from tools.dev.steps import SetupError, progress, say
from tools.export import templates

API_LEVEL = 24  # The oldest that both the engine and python.org's build support.
PAGE_SIZE = 16384
SYSTEM_LIBRARIES = {f"lib{name}.so" for name in ("android", "c", "dl", "log", "m", "z")}
_EXE, _BAT, _CMD = (".exe", ".bat", ".cmd") if sys.platform == "win32" else ("", "", "")


@dataclass(frozen=True)
class Kit:
    java: Path
    sdk: Path
    compiler: Path
    python: Path


def find(godot: Engine, template: Path | None, build: str = "release") -> Kit:
    """Return the kit, or raise one error that lists everything that is missing."""
    missing = []

    def first(folder: Path | None, pattern: str, advice: str) -> Path:
        """The newest match. Version numbers of one width sort as text."""
        if folder and (matches := sorted(folder.glob(pattern))):
            return matches[-1]
        missing.append(advice)
        return Path()

    java, sdk = _java_home(), _sdk_home()
    ndk = _folder("ANDROID_NDK_HOME", "ANDROID_NDK_ROOT") or max(sdk.glob("ndk/*"), default=None)
    python = _folder("ANDROID_PYTHON")
    if python and (python / "prefix").is_dir():
        python /= "prefix"

    first(java, f"bin/keytool{_EXE}", "A JDK, 17 or later. Install one, and set JAVA_HOME to it.")
    if not sdk.is_dir():
        missing.append(
            f"The Android SDK, looked for in {sdk}. Install the command-line tools from"
            " https://developer.android.com/studio, and set ANDROID_HOME."
        )
    first(sdk, f"platform-tools/adb{_EXE}", "The SDK's platform tools: sdkmanager platform-tools")
    first(
        sdk,
        f"build-tools/*/apksigner{_BAT}",
        'The SDK\'s build tools: sdkmanager "build-tools;36.1.0"',
    )
    compiler = first(
        ndk,
        f"toolchains/llvm/prebuilt/*/bin/aarch64-linux-android{API_LEVEL}-clang{_CMD}",
        'The Android NDK: sdkmanager "ndk;29.0.14206865", or set ANDROID_NDK_HOME.',
    )
    first(
        python,
        f"lib/python{ANDROID.python}/lib-dynload/*aarch64-linux-android.so",
        f"CPython {ANDROID.python} for Android. Unpack the aarch64 embeddable package from"
        " https://www.python.org/downloads/android/, and set ANDROID_PYTHON to its folder.",
    )
    if not (template or templates.official(godot, ANDROID, build)).is_file():
        missing.append(templates.how_to_get(godot, ANDROID, build))
    if missing or not java or not python:
        raise SetupError("Exporting to Android needs:" + "".join(f"\n  - {m}" for m in missing))
    return Kit(java, sdk, compiler, python)


def environment(kit: Kit, build: str) -> dict[str, str]:
    """What the engine's exporter reads: the tools, and a key to sign with."""
    variables = {"JAVA_HOME": str(kit.java), "ANDROID_HOME": str(kit.sdk)}
    key = f"GODOT_ANDROID_KEYSTORE_{build.upper()}"
    if not os.environ.get(f"{key}_PATH"):
        say(f"Signing with a development key. To publish, set {key}_PATH, _USER and _PASSWORD.")
        variables |= {
            f"{key}_PATH": str(_development_key(kit)),
            f"{key}_USER": "development",
            f"{key}_PASSWORD": "android",
        }
    return variables


def verify(kit: Kit, apk: Path) -> None:
    """The engine reports success even for an APK that it could not sign."""
    signer = max(kit.sdk.glob(f"build-tools/*/apksigner{_BAT}"))
    answer = subprocess.run(
        [signer, "verify", apk],
        env=os.environ | {"JAVA_HOME": str(kit.java)},
        capture_output=True,
        text=True,
    )
    if answer.returncode:
        raise SetupError(f"{apk} is not signed: {answer.stdout}{answer.stderr}")


def _development_key(kit: Kit) -> Path:
    keystore = cache() / "android" / "development.keystore"
    if not keystore.exists():
        with progress("Making the key", "Check JAVA_HOME.", keystore.with_suffix(".log")) as log:
            what = [
                "-keyalg",
                "RSA",
                "-keysize",
                "2048",
                "-validity",
                "10000",
                "-dname",
                "CN=Development",
            ]
            where = ["-keystore", str(keystore), "-alias", "development", "-storepass", "android"]
            log.run([kit.java / "bin/keytool", "-genkeypair", *what, *where])
    return keystore


def _folder(*variables: str) -> Path | None:
    return next((Path(os.environ[v]).absolute() for v in variables if os.environ.get(v)), None)


def _java_home() -> Path | None:
    on_path = shutil.which("keytool")
    return _folder("JAVA_HOME") or (Path(on_path).resolve().parents[1] if on_path else None)


def _sdk_home() -> Path:
    usual = _folder("LOCALAPPDATA") if sys.platform == "win32" else None
    return _folder("ANDROID_HOME", "ANDROID_SDK_ROOT") or (usual or Path.home()) / "Android/Sdk"
