"""Make the README's screenshot, and the app's icons from icon.svg."""

from playwright.sync_api import sync_playwright

from build_site import ROOT
from driving.chromium import launch
from driving.host import Host
from driving.seat import Seat

DEAL = "9HTCKSQSAH9D" + "KCASADQH9CJD" + "THJH9SJCQCJSQDKHKDTDACTS"
PUBLIC = ROOT / "web" / "public"

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for size in (192, 512):
            icon = browser.new_page(viewport={"width": size, "height": size})
            icon.goto((PUBLIC / "icon.svg").as_uri())
            icon.screenshot(path=PUBLIC / f"icon-{size}.png")
        page = browser.new_page(viewport={"width": 1040, "height": 650})
        page.goto(f"{Host().address}?level=master&speed=instant&deal={DEAL}")
        seat = Seat(page)
        seat.press("Play", "Swap the nine")
        seat.play("QS")
        seat.has_turn()
        seat.press("Hint")
        page.locator(".suggested").first.wait_for()
        page.screenshot(path=ROOT / "docs" / "table.png")
