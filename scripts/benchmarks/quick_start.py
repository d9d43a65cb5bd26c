"""Time a cold start to the first playable card, beside stock Pyodide booting with no game."""

import argparse

from playwright.sync_api import Browser, sync_playwright

from benchmarks.tools import figure, ratio, slowed
from build_site import ROOT
from driving.chromium import launch
from driving.host import Host
from driving.seat import PLAYABLE

# Both pages set `readyAt` by their own clock, which starts with the navigation.
_PRESS_PLAY = f"""new MutationObserver(() => {{
  const play = document.querySelector('[data-way="play"]');
  if (play && !window.pressed) window.pressed = play.click() ?? true;
  if (document.querySelector('{PLAYABLE}')) window.readyAt ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});"""
_STOCK: dict[str, bytes | None] = {
    "index.html": b"""<!doctype html><script>
      const worker = new Worker("boot.js", { type: "module" });
      worker.onmessage = () => { window.readyAt = performance.now() };
    </script>""",
    "boot.js": b'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1)',
}
_CONDITIONS = (("unthrottled", None, 1), ("10 Mbit/s", 10e6, 1), ("4× slower CPU", None, 4))


def cold_start(browser: Browser, host: Host, slower: float) -> tuple[float, int]:
    """Seconds until the page is ready, and the bytes sent by then."""
    context = browser.new_context(bypass_csp=True)
    page = context.new_page()
    page.add_init_script(_PRESS_PLAY)
    # A first visit to the host starts the process that will then be slowed.
    page.goto(f"{host.address}config.json")
    host.sent.clear()
    with slowed(browser, slower):
        page.goto(f"{host.address}?speed=instant", wait_until="commit")
        ready = page.wait_for_function("window.readyAt", polling=100, timeout=120_000).json_value()
    sent = sum(host.sent.values())
    context.close()
    return ready / 1000, sent


def start_screen_bytes(browser: Browser) -> int:
    host = Host()
    host.compresses = True
    host.files |= {"*/worker.js": None, "sw.js": None}
    page = browser.new_page()
    page.goto(host.address, wait_until="networkidle")
    return sum(host.sent.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=8, help="a third as many when throttled")
    runs = parser.parse_args().runs
    game, stock = Host(), Host(ROOT / "node_modules" / "pyodide")
    stock.files |= _STOCK
    stock.policy = None
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for host in (game, stock):
            host.compresses = True
            print(
                f"{'Game' if host is game else 'Stock'}: {cold_start(browser, host, 1)[1]:,} bytes"
            )
        print(f"Start screen, with the table fetched ahead: {start_screen_bytes(browser):,} bytes")
        for name, bits_a_second, slower in _CONDITIONS:
            game.bits_a_second = stock.bits_a_second = bits_a_second
            count = runs if name == "unthrottled" else max(runs // 3, 2)
            pairs = [
                [cold_start(browser, h, slower)[0] for h in (game, stock)] for _ in range(count)
            ]
            ours, theirs = zip(*pairs, strict=True)
            print(
                f"{name}: {figure(ours)} s, stock {figure(theirs)} s, ratio {ratio(ours, theirs)}"
            )


if __name__ == "__main__":
    main()
