from itertools import combinations

import pytest
from playwright.sync_api import expect

from driving.seat import HURRY
from tests.browser.saved import storing
from tests.deals import ROOT, STRONG, deck

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text()
SIZES = [(320, 568), (568, 320), (360, 640), (640, 360), (768, 1024), (1280, 800), (2560, 1440)]
BOXES = """nodes => nodes.map((node) =>
  ({name: node.className || node.ariaLabel, ...node.getBoundingClientRect().toJSON()}))"""
PARTS = (
    ".bar > *, .plate, .backs, .tracker, .stock, .trick, .last, .talk, .offers button, .hand button"
)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]))


@pytest.mark.parametrize(("lang", "play"), [("en", "Play"), ("bg", "Играй")])
def test_the_table_fits_every_screen(visit, lang, play):
    tracking = storing("settings", '{"version": 1, "value": {"tracker": true}}')
    cards = deck("9H KC QC KS QS AH", "AC TC AS TS AD TD", "TH")
    seat = visit(f"deal={cards}&lang={lang}", script=tracking)
    seat.press(play)
    seat.has_turn()
    for width, height in SIZES:
        seat.page.set_viewport_size({"width": width, "height": height})
        boxes = seat.page.locator(PARTS).evaluate_all(BOXES)
        outside = [
            b["name"]
            for b in boxes
            if min(b["left"], b["top"], width - b["right"], height - b["bottom"]) < -0.5
        ]
        touching = [(a["name"], b["name"]) for a, b in combinations(boxes, 2) if overlap(a, b) > 1]
        buttons = seat.page.get_by_role("button").evaluate_all(BOXES)
        small = [box["name"] for box in buttons if min(box["width"], box["height"]) < 43.9]
        scrolls = seat.page.evaluate("document.documentElement.scrollHeight > innerHeight")
        assert (outside, touching, small, scrolls) == ([], [], [], False), (width, height)


@pytest.mark.parametrize(
    "look",
    [
        {"color_scheme": "light"},
        {"color_scheme": "dark", "viewport": {"width": 1280, "height": 800}},
    ],
    ids=["light", "dark"],
)
def test_axe_finds_nothing_on_any_screen(visit, look):
    seat = visit(f"deal={STRONG}&rules=classic,target:4&level=greedy", script=HURRY + AXE, **look)
    findings = {}

    def check(*buttons, until=None):
        seat.press(*buttons)
        expect(seat.page.get_by_text(until).last if until else seat.dialog).to_be_visible()
        violations = seat.page.evaluate("axe.run()")["violations"]
        if violations:
            findings[buttons, until] = [
                (each["id"], each["nodes"][0]["html"][:120]) for each in violations
            ]

    check(until="Learn to play")
    check("Settings")
    check("House rules", until="Undo the changes")
    check("Done", "Close", "Read the rules")
    check("Close", "Learn to play")
    check("Close", "Two players, one device", until="Game points to win")
    check("Play", until="Show my cards")
    check("Leave the table", "Puzzles", until="Today's puzzle")
    check("Today's puzzle", until="Make sure of")
    check("Menu", "Leave the table", "Back", "Play", until="Close the stock")
    check("Menu")
    check("Fair deal")
    check("Close", "Declare 40 in hearts")
    seat.press("Close")
    seat.finish_hand()
    check()
    check("Review", until="Accuracy")
    check("Share", until="Play my deal")
    check("Close", "Close", "Next hand", "Menu", "Resign", "Yes, resign", until="You resigned")
    check("Leave the table", "History", until="Statistics")
    assert findings == {}


def test_reduced_motion_stops_the_cards_gliding_and_forced_colours_spare_them(visit):
    seat = visit(f"deal={STRONG}&speed=fast", forced_colors="active")
    seat.press("Play")
    seat.has_turn()
    seat.play("AH")
    seat.has_turn()
    piece = seat.page.locator(".piece").first
    expect(piece).to_have_css("transition-property", "transform, translate, opacity")
    expect(seat.page.locator('.card-face[data-suit="H"]').first).to_have_css(
        "color", "rgb(196, 32, 43)"
    )
    seat.page.emulate_media(reduced_motion="reduce")
    expect(piece).to_have_css("transition-duration", "0s")
