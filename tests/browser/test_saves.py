import json

import pytest
from playwright.sync_api import expect

from driving.seat import HURRY
from tests.browser.saved import saved_state, storing
from tests.deals import LESSON, ROOT

FIXTURES = ROOT / "tests" / "fixtures"
EXPORT = (FIXTURES / "export-1.json").read_text()


def choose_file(seat, data):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": data}
    seat.page.locator("input[type=file]").set_input_files(file)


def export(seat):
    with seat.page.expect_download() as download:
        seat.press("Export")
    return json.loads(download.value.path().read_text())


def test_a_reload_keeps_the_position_and_the_next_deal(visit):
    seat = visit()
    seat.press("Play")
    seat.has_turn()
    seat.play_any()
    seat.has_turn()
    cards, log = seat.cards(), seat.log.inner_text()
    seat.page.reload()
    seat.press("Continue")
    seat.has_turn()
    assert (seat.cards(), seat.log.inner_text()) == (cards, log)
    seat.finish_hand()
    sealed = saved_state(seat)["sealed"]
    seat.page.reload()
    seat.press("Continue", "Next hand")
    seat.has_turn()
    assert saved_state(seat)["hands"][1]["deck"] == sealed["deck"]


def test_a_second_tab_takes_the_game_and_a_link_asks_before_replacing_it(visit):
    first = visit(f"deal={LESSON}")
    first.press("Play", "Swap the nine")
    expect(first.card("TH")).to_be_visible()
    second = visit(f"deal={LESSON}", context=first.page.context)
    second.press("Play", "Cancel", "Continue")
    expect(second.card("TH")).to_be_visible()
    expect(first.alert).to_contain_text("another tab")
    expect(first.hand).to_have_count(0)


def test_saves_of_version_1_open(visit):
    values = json.loads((FIXTURES / "storage-1.json").read_text())
    seat = visit(script=HURRY + f"Object.assign(localStorage, {json.dumps(values)})")
    expect(seat.page.locator("html")).to_have_attribute("data-theme", "dark")
    seat.press("Resume")
    expect(seat.card("TH")).to_be_visible()
    seat.press("Menu", "Leave the table")
    seat.page.locator('[data-way="device"]').click()
    seat.press("Show my cards")
    assert seat.has_turn()
    expect(seat.alert).to_have_count(0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1, "val', "damaged"),
        ('{"version": 2, "value": 1}', "newer version"),
        (
            json.dumps(
                {
                    "version": 1,
                    "value": {
                        "savedAt": 1,
                        "summary": {"score": [0, 0]},
                        "data": {
                            "about": {"id": "a", "level": "club"},
                            "state": {"hands": [{"deck": "AS"}], "first_dealer": 0},
                        },
                    },
                }
            ),
            "damaged",
        ),
    ],
    ids=["cut", "newer", "illegal"],
)
def test_an_unusable_save_is_kept_aside(visit, text, cause):
    seat = visit(script=storing("game.computer", text))
    if "savedAt" in text:
        seat.press("Continue")
    expect(seat.alert).to_contain_text(cause)
    seat.press("Dismiss", "Play")
    assert seat.has_turn()
    assert text in seat.page.evaluate("Object.values(localStorage)")


def test_full_storage_gives_one_notice_and_a_game(visit):
    full = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') };"
    seat = visit(script=HURRY + full)
    seat.press("Play")
    seat.finish_hand()
    expect(seat.alert).to_have_count(1)
    expect(seat.alert).to_contain_text("storage is full")


def test_import_merges_reads_any_layout_and_refuses_bad_files(visit):
    seat = visit()
    seat.press("History")
    games = json.loads(EXPORT)["games"]
    indented = json.dumps(json.loads(EXPORT), indent=8).replace("\n", "\r\n")
    choose_file(seat, indented.encode("utf-8-sig"))
    expect(seat.page.get_by_text("2 games were added")).to_be_visible()
    expect(seat.page.get_by_role("row", name="Club 1 / 1 –")).to_be_visible()
    expect(seat.page.get_by_role("row", name="Master – 0 / 1")).to_be_visible()

    changed = {
        **json.loads(EXPORT),
        "games": [{**games[0], "winner": 1 - games[0]["winner"]}, {"id": 5}],
    }
    choose_file(seat, json.dumps(changed).encode("utf-16"))
    expect(seat.alert).to_contain_text("1 game in the file is damaged")
    for data, cause in [
        (EXPORT[:-9].encode(), "not complete JSON"),
        (b"[" * 50_000 + b"]" * 50_000, "not an export"),
        (json.dumps({**changed, "version": 2}).encode(), "newer version"),
        (b" " * (20 * 2**20 + 1), "larger than 20 MB"),
    ]:
        choose_file(seat, data)
        expect(seat.alert.filter(has_text=cause)).to_be_visible()
    seat.press("Dismiss", "Dismiss")
    assert export(seat)["games"] == games

    seat.press("Review")
    expect(seat.dialog).to_contain_text("Accuracy")
    seat.press("Close", "Clear the statistics", "Yes, clear them")
    expect(seat.page.get_by_role("table")).to_have_count(0)
    seat.press("Clear the history", "Yes, clear it")
    expect(seat.page.get_by_text("Finished games will appear here")).to_be_visible()


def test_ten_thousand_games_are_listed_a_page_at_a_time_and_not_read_at_the_start(visit):
    file = json.loads(EXPORT)
    file["games"] = [{**file["games"][0], "id": str(number)} for number in range(10_000)]
    counting = """const open = indexedDB.open;
      indexedDB.open = (...given) => (window.opened = true) && open.apply(indexedDB, given);"""
    seat = visit(script=f"{{{counting}}}")
    seat.press("History")
    choose_file(seat, json.dumps(file).encode())
    expect(seat.page.get_by_role("listitem")).to_have_count(20)
    seat.page.reload()
    seat.press("Play")
    assert seat.has_turn()
    assert seat.page.evaluate("window.opened") is None
