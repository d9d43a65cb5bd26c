"""Write the static site into a folder, ready for any web host."""

import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sixtysix.engine.errors import SixtySixError


def built_site() -> Path:
    site = Path(__file__).parents[1] / "_site"
    if not (site / "index.html").exists():
        raise SixtySixError("the page is not built; in a checkout, run scripts/play")
    return site


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        type=Path,
        help="new, empty, or holding an earlier site, whose config.json is kept",
    )


def run(options: Namespace) -> None:
    folder: Path = options.folder.expanduser()
    if folder.is_file():
        raise SixtySixError(f"{folder} is a file, not a folder")
    is_ours = (folder / "sw.js").exists() and (folder / "builds").is_dir()
    replaced = [path.name for path in built_site().iterdir() if (folder / path.name).exists()]
    if replaced and not is_ours:
        raise SixtySixError(f"{folder} already holds another {min(replaced)}; choose a new folder")
    kept = ["config.json"] if (folder / "config.json").exists() else []
    # The build goes first, so that a live host never has a page without its files.
    shutil.copytree(built_site() / "builds", folder / "builds", dirs_exist_ok=True)
    ignored = shutil.ignore_patterns("builds", *kept)
    shutil.copytree(built_site(), folder, ignore=ignored, dirs_exist_ok=True)
    print(f"Wrote the site to {folder}")
