"""Ways to race through the pad, looking only at the screen's state."""

from deckhand.cards import parse_card
from deckhand.onetwo import Duel
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.rules import fits
from deckhand.scenes.onetwo.race import Race
from tests.player import Player


def started(player):
    return player.until(lambda state: state.get("phase") == "racing")


def racing(hands, stocks=("", ""), tops="3 Q", player=None):
    """A race from a set position, at "Start!", in place of the one that is being dealt."""
    player = player or Player("onetwo")
    duel = Duel.from_position(hands, stocks, tops)
    player.app.nav.reset(Race(player.app.ctx, player.app.scene.contest, duel))
    return started(player)


def win_at_once(player):
    racing(["4 - - -", "9 9 9 9"], player=player)
    first_slot = "left" if player.app.profile.aids.slot_keys else "square"
    return player.press(first_slot).until("onetwo_results")


def win_two(player):
    return win_at_once(win_at_once(player).press("triangle"))


def aboard(beaten=0):
    """At "Who will play?", with that many rivals beaten."""
    player = Player("onetwo")
    ladder = player.app.profile.ladder
    for rival in RIVALS[:beaten]:
        for _ in range(2):
            ladder.begin(rival)
            ladder.win(2500)
    ladder.told, ladder.taught = beaten, beaten > 0
    player.app.nav.open_game("onetwo")
    return player.wait(1)


def read_on(player):
    """Page through a conversation, up to its end or its question, and return all that was said."""
    said = []
    while player.scene == "onetwo_talk" and "items" not in player.state:
        said.append(player.state["text"])
        player.press("cross")
    return " ".join(dict.fromkeys(said))


def next_button(state, seat=0):
    """A sensible press for that seat, or None."""
    if state["call"] or state["stumbling"][seat]:
        return None
    tops = [parse_card(name) for name in state["tops"].split()]
    for slot, name in enumerate(state["hands"][seat].split()):
        if name == "-":
            buttons = ["l"] if state["stocks"][seat] else []
        else:
            buttons = [b for b, top in zip("lr", tops, strict=True) if fits(parse_card(name), top)]
        if buttons:
            return buttons[0] if state["cursors"][seat] == slot else "right"
    return None


def play_out(player, devices=("gamepad1",)):
    started(player)
    while player.state["phase"] != "over":
        player.until(lambda s: s["phase"] == "over" or not s["call"])
        for seat, device in enumerate(devices):
            button = next_button(player.state, seat)
            player.run(f"device {device}\npress {button}" if button else "wait 20")
    return player.until("onetwo_results")
