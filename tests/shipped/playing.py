"""Whole games, played with nothing but presses and what the screen shows."""

RANKS = "A23456789TJQK"
MOST_STEPS = 2000


def at_the_table(state):
    return state["scene"] in ("president", "actions")


def my_turn_or_over(state):
    return not at_the_table(state) or state["waiting_for"] == "move"


def take_a_turn(player):
    """Asks for a hint, and follows it."""
    player.press("triangle").until(lambda state: "Thinking…" not in state.values())
    return player.press("circle", "cross")


def play_president(player):
    """Plays the game to its end. Returns how many cards this player laid."""
    dealt = left = len(player.until(my_turn_or_over).state["hand"])
    for _ in range(MOST_STEPS):
        state = player.until(my_turn_or_over).state
        if not at_the_table(state):
            return dealt - left
        left = len(state["hand"])
        take_a_turn(player)
    raise AssertionError(f"the game does not end: {player.state}")


def racing(state):
    return state.get("phase") == "racing"


def play_a_race(player):
    """Races to the end. Returns how many cards this player drew from their stock."""
    stocks = []
    for _ in range(MOST_STEPS):
        state = player.state
        if "verdict" in state:
            return stocks[0] - stocks[-1]
        if state["scene"] == "onetwo_paused":  # a busy machine stalled
            player.press("cross")
        elif racing(state) and (button := _next_press(state)):
            stocks.append(state["stocks"][0])
            player.press(button)
        else:
            player.wait(20)
    raise AssertionError(f"the race does not end: {player.state}")


def _next_press(state):
    if state["call"] or state["stumbling"][0]:
        return None
    hand, cursor = state["hands"][0].split(), state["cursors"][0]
    for steps in (0, 1, -1, 2):
        card = hand[(cursor + steps) % len(hand)]
        if card == "-":
            buttons = ["l"] if state["stocks"][0] else []
        else:
            piles = zip(("l", "r"), state["tops"].split(), strict=True)
            buttons = [button for button, top in piles if _neighbours(card, top)]
        if buttons:
            return buttons[0] if steps == 0 else "right" if steps > 0 else "left"
    return None


def _neighbours(one, other):
    first, second = (RANKS.index(card.replace("10", "T")[0]) for card in (one, other))
    return (first - second) % len(RANKS) in (1, len(RANKS) - 1)
