"""Each peer gets a Python environment of its own under .peers/, with the versions in its lock file."""

import shutil
import subprocess
import sys
from pathlib import Path

from dure.embedded.programs import programs

HERE = Path(__file__).parent
ENVIRONMENTS = HERE.parents[1] / ".peers"


def installed(peer: str) -> Path:
    """The `bin` folder of a peer's environment. Only the first call needs the network."""
    folder, lock = ENVIRONMENTS / peer, HERE / f"{peer}.lock"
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
