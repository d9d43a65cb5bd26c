import json
import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from driving.private_network import FLAG
from driving.seat import ENDING, HURRY, PLAYABLE
from sixtysix import Hand
from tests.browser.saved import stored, storing
from tests.browser.test_layout import AXE
from tests.deals import ROOT

pytestmark = pytest.mark.skipif(
    not os.environ.get(FLAG), reason="needs the private network of scripts/test"
)

# Keeps each frame that is sent, and the channel, for a test to cut or to misuse.
WIRETAP = (
    HURRY
    + """{
  const send = RTCDataChannel.prototype.send;
  // With no marriages, no hand can end within the few cards before a cut.
  localStorage["sixtysix.settings"] = '{"version": 1, "value": {"autoDeclare": false}}';
  window.frames_ = [];
  RTCDataChannel.prototype.send = function (data) {
    window.channel = this;
    frames_.push(JSON.parse(data));
    if (!window.withholds || !data.includes('"reveal"')) send.call(this, data);
  };
  window.inject = (data) => send.call(channel, data);
}"""
)


def name_broker(host, port):
    host.files["config.json"] = json.dumps(
        {"iceServers": [], "broker": f"http://127.0.0.1:{port}/"}
    ).encode()
    host.policy += f" ws://127.0.0.1:{port}"


@pytest.fixture
def broker(host):
    with subprocess.Popen(
        ["node", ROOT / "tests/node/broker.js"], stdout=subprocess.PIPE
    ) as server:
        name_broker(host, int(server.stdout.readline()))
        yield
        server.terminate()


def box(seat, name):
    return seat.page.get_by_role("textbox", name=name, exact=True)


def invite(visit, target=2):
    host = visit(script=WIRETAP + AXE)
    host.press("Play a friend online")
    box(host, "Your name").fill("<i>Host")
    host.page.get_by_label("Game points to win").fill(str(target))
    host.page.keyboard.press("Tab")
    link = box(host, "Invite link").input_value()
    return host, link.replace("#", "?speed=instant#")


def send_reply(host, guest):
    code = guest.page.locator("input#reply[readonly]").input_value()
    box(host, "Reply code").fill(f"> {code[:40]}\n{code[40:]}.")
    host.press("Connect")


def sit_down(guest):
    expect(guest.page.get_by_text("<i>Host invites you")).to_be_visible()
    expect(guest.page.get_by_text("The ten ranks above the king")).to_be_visible()
    box(guest, "Your name").fill("Guest")
    guest.press("Play")


def online_state(seat):
    return stored(seat, "game.online")["data"]


def mover(players):
    """Whoever can play a card, or None once both see the hand's end."""
    while not all(seat.page.locator(ENDING).count() for seat in players):
        for seat in players:
            if seat.page.locator(PLAYABLE).count():
                return seat
        players[0].page.wait_for_timeout(15)
    return None


def play_cards(players, count=99):
    while count and (seat := mover(players)):
        seat.play_any()
        count -= 1


def finish_game(players):
    while True:
        play_cards(players)
        for seat in players:
            expect(seat.dialog).to_contain_text("Checked")
        if players[0].button("Play again").count():
            break
        for seat in players:
            seat.press("Next hand")
    one, other = map(online_state, players)
    assert (one["hands"], one["hand"]["deck"], one["outcome"]) == (
        other["hands"],
        other["hand"]["deck"],
        other["outcome"],
    )
    for seat in players:
        expect(seat.alert).to_have_count(0)


def settled_states(players):
    """Both saves, once no message is on its way."""
    while True:
        states = [online_state(seat) for seat in players]
        sent = [state["confirmed"] + len(state["unconfirmed"]) for state in states]
        if sent == [state["received"] for state in reversed(states)]:
            return states


def assert_nothing_hidden_is_known(players):
    """Of the other's cards, a side's storage and the traffic hold only those played or shown."""
    mover(players)
    states = settled_states(players)
    for role, (seat, state) in enumerate(zip(players, states, strict=True)):
        hand = Hand(state["rules"], state["hand"]["deck"], state["hand"]["moves"])
        view = hand.view(int(role == state["first_dealer"]))
        allowed = {*view.cards, view.record()["deck"].split()[12]}
        allowed |= {card for event in view.events for card in event.cards}
        traffic = json.dumps([each.page.evaluate("frames_") for each in players])
        storage = json.dumps({**state, "cards": None})
        assert set(re.findall(r'[":]([9JQKTA][CDHS])"', traffic + storage)) <= allowed
        assert states[1 - role]["hand"]["seed"] not in traffic + storage
        sent = [frame["message"] for frame in seat.page.evaluate("frames_") if "message" in frame]
        keyed = {at for message in sent for at, _ in message.get("keys", [])}
        assert [at for at in keyed if states[1 - role]["hand"]["deck"][at] == "??"] == []


@pytest.mark.usefixtures("broker")
def test_a_game_through_the_broker_with_a_cut_a_reload_and_an_intruder(visit):
    host, link = invite(visit)
    assert host.page.evaluate("axe.run()")["violations"] == []
    guest = visit(address=f"{link}).", script=WIRETAP + AXE)
    expect(guest.button("Play")).to_be_visible()
    assert guest.page.evaluate("axe.run()")["violations"] == []
    sit_down(guest)
    players = [host, guest]
    play_cards(players, 3)
    assert_nothing_hidden_is_known(players)
    assert guest.page.evaluate("axe.run()")["violations"] == []
    expect(host.button("Hint")).to_have_count(0)
    expect(visit(address=link).alert).to_contain_text("already taken this seat")
    host.page.evaluate("channel.close()")
    play_cards(players, 1)
    for seat in players:
        mover(players)
        cards = seat.cards()
        seat.page.reload()
        expect(seat.page.get_by_text("is here")).to_be_visible()
        assert seat.cards() == cards
    guest.press("Say", "Good luck!")
    expect(host.page.get_by_text("Guest: Good luck!")).to_be_visible()
    finish_game(players)
    guest.press("Review")
    expect(guest.dialog).to_contain_text("Accuracy")
    guest.press("Close", "Play again")
    host.press("Play again")
    play_cards(players, 1)
    guest.press("Menu", "Resign", "Yes, resign")
    expect(host.dialog).to_contain_text("Guest resigned")
    host.press("Leave the table", "History")
    expect(host.page.get_by_role("listitem")).to_have_count(2)
    expect(guest.dialog).to_contain_text("<i>Host has left")


def test_a_game_by_codes_with_a_cut_and_a_reload(visit):
    host, link = invite(visit)
    guest = visit(address=link, script=WIRETAP)
    box(host, "Reply code").fill(link)
    host.press("Connect")
    expect(host.alert).to_contain_text("This is an invitation")
    send_reply(host, guest)
    sit_down(guest)
    players = [host, guest]
    for interrupt in (lambda: guest.page.evaluate("channel.close()"), guest.page.reload):
        play_cards(players, 2)
        assert_nothing_hidden_is_known(players)
        interrupt()
        box(guest, "Invite link").fill(box(host, "Invite link").input_value())
        guest.press("Connect")
        send_reply(host, guest)
        for seat in players:
            expect(seat.page.get_by_text("is here")).to_be_visible()
    finish_game(players)


def test_an_online_save_of_version_1_opens(visit):
    save = (ROOT / "tests" / "fixtures" / "online-1.json").read_text()
    seat = visit(script=storing("game.online", save))
    seat.press("Continue")
    expect(box(seat, "Invite link")).to_have_value(re.compile("#join=1"))
    expect(seat.log).to_contain_text("the trick")


def test_an_unreachable_broker_falls_back_to_codes_and_a_dead_link_says_why(visit, host):
    with subprocess.Popen(
        ["node", ROOT / "tests/node/broker.js"], stdout=subprocess.PIPE
    ) as server:
        name_broker(host, int(server.stdout.readline()))
        server.terminate()
    seat, link = invite(visit)
    expect(seat.alert).to_contain_text("The broker cannot be reached")
    expect(seat.page.get_by_text("your browsers contact 127.0.0.1")).to_be_visible()
    expect(visit(address=link.replace("join=1", "join=2")).alert).to_contain_text("newer version")
    guest = visit(address=link)
    code = box(guest, "Reply code").input_value()
    guest.page.close()
    box(seat, "Reply code").fill(code)
    seat.press("Connect")
    expect(seat.alert).to_contain_text("No direct link could be made")


@pytest.mark.usefixtures("broker")
def test_bad_frames_are_reported_and_withheld_keys_forfeit(visit):
    host, link = invite(visit)
    guest = visit(address=link, script=WIRETAP + "window.withholds = true;")
    sit_down(guest)
    players = [host, guest]
    play_cards(players, 2)
    expect(host.log).to_contain_text("You draw")
    before = online_state(host)["hand"]["moves"]
    replay = json.dumps(
        [frame for frame in guest.page.evaluate("frames_") if "message" in frame][-1]
    )
    for frame, cause in [
        ("<img src=x>", "unreadable"),
        (replay, "old message"),
        ("x" * 5000, "too large"),
    ]:
        guest.page.evaluate("frame => inject(frame)", frame)
        expect(host.alert).to_contain_text(cause)
    assert online_state(host)["hand"]["moves"] == before
    play_cards(players)
    expect(host.dialog).to_contain_text("Provisional")
    expect(host.dialog).to_contain_text("Guest did not show the keys", timeout=60_000)
    expect(host.dialog).to_contain_text("You win the game")
