import subprocess

from tests.deals import ROOT


def in_pyodide(code, **folders):
    """What the code prints inside Pyodide, where the checkout is /project."""
    mounts = [f"{name}={path}" for name, path in {"project": ROOT, **folders}.items()]
    command = ["node", ROOT / "tests/node/pyodide.js", *mounts]
    done = subprocess.run(command, input=code, capture_output=True, text=True)
    assert done.returncode == 0, [line for line in done.stderr.splitlines() if len(line) < 300]
    return done.stdout
