"""What the benchmarks share: figures with their errors, and a slower CPU."""

import os
import signal
import statistics
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from playwright.sync_api import Browser

_PERIOD_SECONDS = 0.02


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    return statistics.fmean(values), statistics.stdev(values) / len(values) ** 0.5


def figure(values: Sequence[float], digits: int = 2) -> str:
    mean, error = mean_and_error(values)
    return f"{mean:.{digits}f} ± {error:.{digits}f}"


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    (a, a_error), (b, b_error) = mean_and_error(ours), mean_and_error(theirs)
    return f"{a / b:.3f} ± {a / b * ((a_error / a) ** 2 + (b_error / b) ** 2) ** 0.5:.3f}"


@contextmanager
def slowed(browser: Browser, factor: float) -> Iterator[None]:
    """Pause the open pages' processes for most of the time, which slows their workers too."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [each["id"] for each in processes if each["type"] == "renderer"]
    done = threading.Event()

    def throttle() -> None:
        while factor > 1 and not done.is_set():
            for sign, share in ((signal.SIGSTOP, 1 - 1 / factor), (signal.SIGCONT, 1 / factor)):
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, sign)
                time.sleep(share * _PERIOD_SECONDS)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
