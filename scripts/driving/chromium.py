"""Finding and starting Chromium."""

import os
import shutil
from collections.abc import Sequence

from playwright.sync_api import Browser, Playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """`SIXTYSIX_CHROMIUM`, else one on PATH. None leaves it to Playwright's own download."""
    return os.environ.get("SIXTYSIX_CHROMIUM") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )


def launch(playwright: Playwright, arguments: Sequence[str] = ()) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=list(arguments))
