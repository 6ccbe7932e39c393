"""The Debian package: the bundle in /usr/lib, two commands, and the menu entry."""

import gzip
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from email.utils import formatdate
from pathlib import Path

from installers import licences
from installers.bundle import PYTHON, ROOT, Bundle, run
from sudoku_gui import __version__, desktop
from sudoku_gui.assets import LICENCES
from sudoku_gui.installation import system_libraries

NAME = "sudoku-gui"
HOME = f"usr/lib/{NAME}"
COMMANDS = {NAME: "sudoku_gui", f"{NAME}-window": "sudoku_gui.cli.launcher"}
MAINTAINER = os.environ.get("DEBEMAIL", "Sudoku GUI contributors <nobody@sudoku-gui.invalid>")
XZ_PRESET = os.environ.get("XZ_PRESET", "9")  # 0 saves minutes, for a package that is only tried

# Beyond resources/system-libraries.txt: so common that no one has to be told to install them.
PACKAGES = {
    "libc6": "libc libm libmvec libdl libpthread librt libutil ld-linux-x86-64",
    "libstdc++6": "libstdc++",
    "libglib2.0-0": "libgthread-2.0",
    "libfreetype6": "libfreetype",
    "libxcb1": "libxcb",
    "libzstd1": "libzstd",
}
RENAMED = {"libglib2.0-0", "libcups2"}  # with "t64" added, from Debian 13 and Ubuntu 24.04
OPTIONAL = "libqgtk3.so"  # Qt does without it on a desktop that has no GTK

# Variables, not python -I, since the workers need the same protection.
LAUNCHER = """#!/bin/sh
# Settings that are meant for another Python or another Qt must not reach this one.
unset LD_LIBRARY_PATH QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH \\
    $(env | sed -n '/^PYTHONIOENCODING=/d; s/^\\(PYTHON[A-Z_]*\\)=.*/\\1/p')
export PYTHONNOUSERSITE=1 PYTHONDONTWRITEBYTECODE=1
exec /{home}/bin/python{python} -P -m {module} "$@"
"""

CONTROL = """Package: {name}
Version: {version}
Architecture: amd64
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {depends}, fonts-dejavu-core | fonts-noto-core | fonts-liberation
Recommends: fonts-noto-cjk | fonts-wqy-microhei, shared-mime-info
Section: education
Priority: optional
Description: workbench for typing, checking and teaching Sudoku
 Sudoku GUI explains every conflict, finds the slip in a puzzle that was
 copied wrongly, reads puzzles from photos, and has lessons and worksheets
 for a class. It works offline, in English and Chinese.
 .
 It brings its own Python and Qt, and changes neither of the system's.
"""


def build(bundle: Bundle, scratch: Path) -> Path:
    root = scratch / "deb"
    (root / HOME).parent.mkdir(parents=True)
    depends = ", ".join(_depends(bundle.folder))
    _strip(bundle)
    _add_documents(root, bundle)
    bundle.folder.rename(root / HOME)
    for command, module in COMMANDS.items():
        script = LAUNCHER.format(home=HOME, python=PYTHON, module=module)
        _write(root / "usr/bin" / command, script.encode())
    # dpkg's triggers refresh the desktop's indexes, so the package needs no scripts.
    for name, content in desktop.files([f"/usr/bin/{NAME}-window"]).items():
        _write(root / "usr/share" / name, content)
    _add_control(root, depends)
    _set_modes(root)
    return _pack(root, scratch / f"{NAME}_{__version__}_amd64.deb")


def _depends(folder: Path) -> Iterator[str]:
    """From what the bundle's files really link to."""
    binaries = [file for file in _files(folder) if file.name != OPTIONAL and _is_elf(file)]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    bundled = {file.name for file in folder.rglob("*")}
    needed = {
        name.partition(".so")[0] for name in {*re.findall(r"NEEDED +(\S+)", headers)} - bundled
    }
    package_of = {name.partition(".so")[0]: package for name, package in system_libraries().items()}
    package_of |= {name: package for package, names in PACKAGES.items() for name in names.split()}
    if unknown := needed - package_of.keys():
        sys.exit(f"Add the Debian packages of these to deb.py: {', '.join(sorted(unknown))}.")
    glibc = max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", headers)))
    for package in sorted({package_of[name] for name in needed}):
        if package == "libc6":
            yield f"libc6 (>= 2.{glibc})"
        else:
            yield f"{package}t64 | {package}" if package in RENAMED else package


def _strip(bundle: Bundle) -> None:
    """Only Python's own files: stripping can break a library that was altered to fit a wheel."""
    own = (file for file in _files(bundle.folder) if not file.is_relative_to(bundle.site_packages))
    run("strip", "--strip-unneeded", *filter(_is_elf, own))


def _add_documents(root: Path, bundle: Bundle) -> None:
    folder = root / "usr/share/doc" / NAME
    summary = (bundle.folder / licences.SUMMARY).read_bytes()
    common = b"Debian keeps the GPL, the LGPL and Apache-2.0 in /usr/share/common-licenses too.\n"
    _write(folder / "copyright", b"\n".join([(ROOT / "LICENSE").read_bytes(), common, summary]))
    texts = (bundle.site_packages / "sudoku_gui" / LICENCES).parent
    (folder / "licences").symlink_to(Path("../../../lib", NAME, texts.relative_to(bundle.folder)))
    change = (
        f"{NAME} ({__version__}) stable; urgency=medium\n\n"
        "  * See the changelog in the manual, under Help.\n\n"
        f" -- {MAINTAINER}  {formatdate(localtime=True)}\n"
    )
    _write(folder / "changelog.gz", gzip.compress(change.encode(), mtime=0))


def _add_control(root: Path, depends: str) -> None:
    files = _files(root)
    sums = (
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n"
        for file in files
    )
    _write(root / "DEBIAN/md5sums", "".join(sums).encode())
    kilobytes = sum(file.stat().st_size // 1024 + 1 for file in files)
    control = CONTROL.format(
        name=NAME, version=__version__, maintainer=MAINTAINER, kilobytes=kilobytes, depends=depends
    )
    _write(root / "DEBIAN/control", control.encode())


def _set_modes(root: Path) -> None:
    """Whatever the builder's umask is."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.parent.name == "bin" else 0o644)


def _pack(root: Path, package: Path) -> Path:
    """dpkg reads xz's filter for machine code, which saves megabytes, but cannot write it."""
    run("dpkg-deb", "--root-owner-group", "-Znone", "--build", root, package)
    for command in (
        ("ar", "x", package),
        ("xz", "control.tar"),
        ("xz", "--threads=0", "--x86", f"--lzma2=preset={XZ_PRESET}", "data.tar"),
        ("rm", package),
        ("ar", "rcD", package, "debian-binary", "control.tar.xz", "data.tar.xz"),
    ):
        run(*command, cwd=package.parent)
    return package


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _is_elf(file: Path) -> bool:
    with file.open("rb") as content:
        return content.read(4) == b"\x7fELF"


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
