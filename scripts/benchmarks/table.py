"""Measure the page in Chromium: frames while `master` thinks, a review's times, and memory.

`deals` times an online deal, and must run under scripts/driving/private_network.py.
"""

import argparse
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.tools import figure
from driving.chromium import launch
from driving.host import Host
from driving.seat import HURRY, Seat

_COUNT_FRAMES = """() => {
  window.gaps = [];
  let last;
  const tick = (now) => {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}"""
_IS_PAUSED = "/Waiting|Shuffling|over/.test(document.querySelector('.status').innerText)"


def sit(browser: Browser, query: str) -> tuple[Page, Seat]:
    page = browser.new_page(viewport={"width": 360, "height": 640}, bypass_csp=True)
    page.add_init_script(HURRY)
    page.goto(Host().address + query)
    seat = Seat(page)
    seat.press("Play")
    page.wait_for_function("navigator.serviceWorker.controller")
    return page, seat


def go_on(seat: Seat) -> None:
    seat.press("Next hand" if seat.button("Next hand").count() else "Play again")


def frames(browser: Browser) -> None:
    page, seat = sit(browser, "?level=master")
    page.evaluate(_COUNT_FRAMES)
    seat.finish_hand()
    gaps = page.evaluate("gaps")
    late = sum(gap > 25 for gap in gaps)
    print(f"{1000 * len(gaps) / sum(gaps):.1f} frames a second; {late} of {len(gaps)} were late")
    page.close()


def reviews(browser: Browser) -> None:
    page, seat = sit(browser, "?speed=instant")
    firsts, wholes = [], []
    for _ in range(10):
        seat.finish_hand()
        seat.button("Review").dispatch_event("click")
        started = perf_counter()
        page.wait_for_function("document.querySelector('.graph button')")
        firsts.append(perf_counter() - started)
        page.wait_for_function("document.querySelector('dl.sum')")
        wholes.append(perf_counter() - started)
        seat.press("Close")
        go_on(seat)
    print(f"Review: first result after {figure(firsts)} s, a whole hand after {figure(wholes)} s")
    page.close()


def deals(browser: Browser) -> None:
    host, guest = (browser.new_page(bypass_csp=True) for _ in range(2))
    host.goto(f"{Host().address}?speed=instant")
    Seat(host).press("Play a friend online")
    guest.goto(host.get_by_label("Invite link").input_value().replace("#", "?speed=instant#"))
    host.get_by_label("Reply code").fill(guest.get_by_label("Reply code").input_value())
    Seat(host).press("Connect")
    Seat(guest).press("Play")
    seconds = []
    for _ in range(8):
        Seat(host).press("Menu", "Resign", "Yes, resign", "Play again")
        Seat(guest).button("Play again").dispatch_event("click")
        started = perf_counter()
        for page in (host, guest):
            page.wait_for_function("document.querySelector('.plate.to-move') && !" + _IS_PAUSED)
        seconds.append(perf_counter() - started)
    print(f"An online deal, lot and all, takes {figure(seconds)} s")


def memory(browser: Browser) -> None:
    page, seat = sit(browser, "?speed=instant&level=expert")
    tools, system = page.context.new_cdp_session(page), browser.new_browser_cdp_session()
    for number in range(1, 201):
        seat.finish_hand()
        go_on(seat)
        if number % 40 == 0:
            tools.send("HeapProfiler.collectGarbage")
            page.workers[0].evaluate("gc()")
            heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = tools.send("Memory.getDOMCounters")["nodes"]
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            ids = [each["id"] for each in processes if each["type"] == "renderer"]
            pages = max(int(Path(f"/proc/{id}/statm").read_text().split()[1]) for id in ids)
            print(
                f"Hand {number}: script heap {heap:.1f} MB, {nodes} nodes, "
                f"whole process {pages * 4096 / 1e6:.0f} MB",
                flush=True,
            )
    page.close()


def main() -> None:
    measures = {measure.__name__: measure for measure in (frames, reviews, deals, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="+", choices=measures)
    with sync_playwright() as playwright:
        browser = launch(playwright, ["--js-flags=--expose-gc"])
        for name in parser.parse_args().measures:
            measures[name](browser)


if __name__ == "__main__":
    main()
