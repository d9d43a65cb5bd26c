import subprocess

from tests.deals import ROOT


def test_a_dishonest_peer_is_caught():
    done = subprocess.run(
        ["node", "--test", "tests/node/dishonest.test.js"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
