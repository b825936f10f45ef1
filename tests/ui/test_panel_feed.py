import json

from deckhand.cards import parse_card
from deckhand.console.host import Host
from deckhand.ui.panel_feed import PanelFeed
from deckhand.ui.skin import Skin
from deckhand.ui.touch_panel import HandPanel, PanelCard
from tests.player import Player


class Page(Host):
    def __init__(self):
        super().__init__()
        self.panels, self.pictures = [], []

    def show_panel(self, description):
        self.panels.append(json.loads(description))

    def keep_picture(self, name, picture):
        self.pictures.append(name)


def hand(message):
    return HandPanel(
        (PanelCard(parse_card("5h")), PanelCard(parse_card("X"), dim=True)), (), message
    )


def test_a_panel_is_sent_when_it_changes_and_a_picture_once_for_each_skin():
    page, skin = Page(), Player().app.ctx.skin
    feed = PanelFeed(page, lambda: skin)
    for panel in (None, hand("a"), hand("a"), hand("b"), None, None, hand("b")):
        feed.show(panel)
    assert [each and each["message"] for each in page.panels] == ["a", "b", None, "b"]
    assert page.pictures == ["5h", "X dim"]
    skin = Skin(skin._sheet)
    feed.show(hand("b"))
    assert (len(page.panels), page.pictures) == (5, ["5h", "X dim"] * 2)
