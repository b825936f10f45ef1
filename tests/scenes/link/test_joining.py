"""From the title to a seat, and every way in which that can go wrong."""

import json

import pytest
import zxingcpp

from deckhand.console.shell import CONTROLS, SystemKey
from deckhand.link import protocol
from deckhand.link.address import Address
from deckhand.link.protocol import Remove, Role
from deckhand.link.radio import Nearby, OwnServer
from deckhand.manifest import SCREEN_X, SCREEN_Y
from tests.link.network import URL, Device
from tests.player import Player
from tests.scenes.link.evening import Console, Evening, dealt


def at_link(evening):
    return evening.desktop().until("title").wait(30).press("up", "right", "cross").wait(10)


def hosting(evening):
    return at_link(evening).choose("Host").choose("Open to my network").until("lobby").wait(20)


def names(console):
    return [seat["name"] for seat in console.state["seats"] if "Free" not in seat["status"]]


def scanned(picture):
    return [code.text for code in zxingcpp.read_barcodes(picture.convert("RGB"))]


def test_host_says_that_it_opens_to_the_network_and_then_shows_a_code_that_scans(golden):
    evening = Evening()
    desktop = at_link(evening)
    golden(desktop, "link-home")
    assert "opens the game to your network" in desktop.choose("Host").state["text"]
    assert desktop.device.server is None
    desktop.choose("Open to my network").until("lobby").wait(20)
    assert desktop.device.lan and desktop.state["host"]
    golden(desktop.window(), "link-lobby-alone")
    address = f"{URL}?table={desktop.state['code']}"
    assert scanned(desktop.screen()) == [address]
    assert scanned(desktop.choose("Rules and table").screen().resize((960, 544))) == [address]


def test_friends_arrive_with_their_names_and_faces_and_react(golden):
    evening = Evening()
    desktop = hosting(evening)
    code = desktop.state["code"]
    zoe = evening.phone("Zoë", code, face=3)
    for name in ("Bartholome", "Kim", "Lu"):
        evening.join(name, code, face=3)
    evening.join("Gran", code, role=Role.WATCHER)
    assert zoe.device.query == f"?table={code}" and zoe.device.light == "on"
    zoe.wait(200).press("triangle")
    golden(zoe, "link-reactions")
    zoe.press("right").wait(10)
    assert names(desktop) == ["Player", "Zoë", "Bartholome", "Kim", "Lu"]
    assert [seat["face"] for seat in desktop.state["seats"]] == [0, 3, 4, 5, 6]
    assert desktop.state["seats"][1]["says"] == "Ha ha!"
    golden(desktop, "link-lobby")
    zoe.point_at("Face").press("right").choose("Name").run("type Zed").press("circle").wait(5)
    assert desktop.state["seats"][1] | {"says": ""} == {
        "name": "Zed",
        "face": 7,
        "status": "Seated",
        "says": "",
    }


def test_the_host_picks_the_rules_and_a_guest_can_only_read_them(golden):
    evening = Evening()
    desktop = hosting(evening)
    zoe = evening.phone("Zoë", desktop.state["code"], delay=0.2).wait(20)
    desktop.device.delay = 0.2
    desktop.choose("Rules and table").press("down", "right", "right")  # before it has answered
    desktop.point_at("Players").press("left").point_at("Turn clock").press("right").wait(60)
    golden(desktop, "link-table-menu")
    zoe.choose("Rules and table").press("right").wait(60)
    for console in (desktop, zoe):
        values = console.state["values"]
        assert [values[key] for key in ("Rules", "Players", "Turn clock")] == [
            "Daifugō",
            "3",
            "10 seconds",
        ]
    desktop.choose("People").press("down")
    golden(desktop, "link-people")
    desktop.press("cross").choose("Make them the host").wait(60)
    assert zoe.press("square").wait(1).state["host"]


def test_a_desktop_joins_a_table_that_it_finds_or_whose_address_is_typed():
    evening = Evening()
    ann = evening.join("Ann")
    finder = at_link(evening)
    finder.device.nearby = [Nearby(Address(URL, ann.code), "Anns-PC")]
    assert names(finder.wait(2).choose(f"Join {ann.code}").until("lobby")) == ["Ann", "Player"]
    typist = at_link(evening).choose("Name").run("type Tam").press("circle")
    typist.choose("Join by address").run("type 192.168.1.5").press("circle")
    assert typist.state["prompt"] == "The table's code"
    typist.run(f"type {ann.code.lower()}").press("circle").until("lobby")
    assert names(typist) == ["Ann", "Player", "Tam"]


def test_a_wrong_code_offers_another(golden):
    evening = Evening()
    ann = evening.join("Ann")
    zoe = evening.phone("Zoë", "ZZZZ").wait(10)
    assert (zoe.state["title"], zoe.device.query) == ("No such table", "")
    golden(zoe, "link-wrong-code")
    zoe.choose("Enter another code").run(f"type {ann.code}").press("circle").until("lobby")


def test_a_name_in_use_offers_another():
    evening = Evening()
    ann = evening.join("Ann")
    twin = evening.phone("ann", ann.code)
    assert twin.state["text"] == "Somebody here is already called ann."
    twin.choose("Change my name").run("type Annie").press("circle").until("lobby")
    assert names(twin) == ["Ann", "Annie"]


def test_a_full_table_offers_to_watch_and_then_a_seat_that_falls_free():
    evening = Evening()
    ann = evening.join("Ann")
    for number in range(5):
        evening.join(f"Guest {number}", ann.code)
    zoe = evening.phone("Zoë", ann.code)
    assert zoe.state["text"] == "All 6 seats at this table are taken."
    zoe.choose("Watch").until("lobby").wait(20)
    ann.wish(Remove(2))
    assert "Zoë" in names(zoe.wait(9))


def test_an_unreachable_host_offers_to_try_again():
    evening = Evening()
    ann = evening.join("Ann")
    evening.kill_server()
    zoe = evening.phone("Zoë", ann.code)
    assert zoe.state["text"].startswith("Nothing answers at 192.168.1.5:8765.")
    evening.start_server()
    zoe.choose("Try again").until("lobby")


def test_an_old_client_is_told_to_update(monkeypatch):
    evening = Evening()
    ann = evening.join("Ann")
    monkeypatch.setattr(protocol, "PROTOCOL", 2)
    zoe = evening.phone("Zoë", ann.code)
    assert zoe.state["title"] == "Another version" and "Update yours" in zoe.state["text"]
    assert zoe.choose("Back to Link").scene == "link"


def test_a_server_that_cannot_start_says_why():
    desktop = at_link(Evening())
    desktop.device.start_server = lambda lan: setattr(
        desktop.device, "server", OwnServer(fault="No.")
    )
    desktop.choose("Host").choose("This computer only").wait(2)
    assert (desktop.state["title"], desktop.state["text"]) == ("Cannot host", "No.")


def test_a_missing_library_is_named_and_solo_play_goes_on():
    evening = Evening()
    device = Device(evening)
    device.missing = "Link needs aiohttp: pip install aiohttp"
    console = Console(evening, device).until("title").wait(30).press("up", "right", "cross")
    assert console.state["text"] == device.missing
    console.press("cross", "cross").wait(5)
    assert console.app.nav.game == "president"


@pytest.mark.parametrize(("home", "query"), [("", "?table=BCDF"), (URL, "?table=<b>")])
def test_a_page_whose_address_names_no_table_says_so(home, query):
    evening = Evening()
    device = Device(evening)
    device.home = home
    assert Console(evening, device, join=query).state["title"] == "That address has a slip in it"


@pytest.mark.parametrize("keys", ["", "[]", '{"tickets": [{"address": "", "token": "x"}]}', "\0{"])
def test_damaged_keys_are_only_forgotten(keys):
    evening = Evening()
    desktop = evening.desktop()
    desktop.device.write_keys(keys)
    desktop.app.nav.open_link(str(Address(URL, evening.join("Ann").code)))
    assert json.loads(desktop.until("lobby").device.read_keys())["name"] == "Player"


def test_the_wireless_switch_turns_link_on_and_off_and_the_seat_is_kept():
    _, ann, zoe = dealt()
    switch = CONTROLS[SystemKey.LINK].moved(-SCREEN_X, -SCREEN_Y)
    hand = zoe.wait(200).state["hand"]
    zoe.click(switch.centre_x, switch.centre_y).choose("Yes").wait(5)
    assert (zoe.scene, zoe.device.light, zoe.app.ctx.link) == ("title", "off", None)
    assert not ann.visit.guest(2).present
    zoe.click(switch.centre_x, switch.centre_y).wait(5).choose("Rejoin").until("president")
    assert zoe.wait(5).state["hand"] == hand


def test_leaving_gives_the_seat_up_and_a_lone_host_closes_the_server():
    evening = Evening()
    desktop = hosting(evening).press("square").choose("Yes").wait(5)
    assert desktop.state["items"][0] == "Host"
    assert desktop.device.server is None and not evening.hub.tables


def test_a_host_whose_game_was_killed_rejoins_its_own_table():
    evening = Evening()
    desktop = hosting(evening)
    code = desktop.state["code"]
    evening.consoles.remove(desktop)
    desktop.device.server = None
    again = Console(evening, desktop.device).until("title").wait(30).press("up", "right", "cross")
    again.choose(f"Rejoin {code}").until("lobby")
    assert again.state["host"] and again.device.server and names(again) == ["Player"]


def test_link_is_off_where_no_radio_is_given():
    player = Player().until("title").wait(30).press("up", "right", "cross")
    assert player.state["title"] == "No link"
