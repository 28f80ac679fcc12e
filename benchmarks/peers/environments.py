"""Each peer, and dure, gets an environment under .peers/ with the versions in its lock file, all on one Python."""

import shutil
import subprocess
import sys
from pathlib import Path

from dure.embedded.programs import programs

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ENVIRONMENTS = ROOT / ".peers"


def installed_dure() -> Path:
    """The checkout's `dure` command on the peers' interpreter, since builds of Python differ in speed."""
    folder = installed("dure", ROOT / "requirements.lock")
    pip = [folder / "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps", "--editable", ROOT]
    subprocess.run(pip, check=True)
    return folder / "dure"


def installed(peer: str, lock: Path | None = None) -> Path:
    """The `bin` folder of a peer's environment. Only the first call needs the network."""
    folder, lock = ENVIRONMENTS / peer, lock or HERE / f"{peer}.lock"
    marker, python = folder / "installed.lock", folder / "bin/python"
    if not (python.exists() and marker.exists() and marker.read_bytes() == lock.read_bytes()):
        print(f"Installing {peer} into {folder} …", file=sys.stderr)
        base = programs("python312", ["python 3.12.*", "pip"]) / "python"  # Aegra needs 3.12.
        subprocess.run([base, "-m", "venv", "--clear", folder], check=True)
        pip = [python, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile", "--no-deps", "-r", lock]
        if (done := subprocess.run(pip, capture_output=True, text=True)).returncode:
            raise SystemExit(f"Couldn't install {peer}. pip said:\n{done.stderr[-2000:]}")
        shutil.copyfile(lock, marker)
    return folder / "bin"


def version(peer: str, package: str) -> str:
    return dict(line.split("==") for line in (HERE / f"{peer}.lock").read_text().splitlines())[package]
