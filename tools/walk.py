"""A walk through every scene, by pad, for the benchmark and the screenshots."""

from collections.abc import Iterator

from deckhand.president.match import Match
from deckhand.president.people import company
from deckhand.president.rules import Rules
from deckhand.scenes.onetwo.ending import Ending
from deckhand.scenes.president import flow
from deckhand.scenes.stick.files import offer_import
from deckhand.scenes.tour.ending import Homecoming
from tools.driver import Driver
from tools.sticks import well_played, well_played_export

Stops = Iterator[tuple[str, Driver]]
MENUS = ("Scores", "Skins", "Preferences", "Controls", "Replays", "Memory stick", "Manual")


def walk(kind: type[Driver] = Driver) -> Stops:
    """Each stop's name, and a driver that stands there. The caller may linger, pressing nothing."""
    yield from _front(kind)
    yield from _menus(kind)
    yield from _president(kind)
    yield from _house_rules(kind)
    yield from _one_two(kind)
    yield from _pastimes(kind)


def at_table(driver: Driver, rules: Rules, level: str, seed: int = 4) -> Driver:
    """In the second game of a match, which the player opens as President."""
    app, players = driver.app, rules.players
    people = company(app.prefs.name, players)
    match = Match(rules, level, seed, people, 1, list(range(players)), reign=1)
    app.profile.matches[rules.name] = match
    app.profile.scores.pending.clear()
    app.prefs.polite = True
    flow.enter(app.ctx, rules.name)
    return driver


def masters_playing(kind: type[Driver], rules: Rules) -> Driver:
    """A demo with a master in every seat, just after the deal."""
    driver, people = kind(demo=True), company("Player", rules.players)
    flow.begin(driver.app.ctx, Match(rules, "master", 1, people))
    return driver.until(lambda state: state.get("turn") is not None)


def take_hint(driver: Driver) -> None:
    """Wait for the player's turn, and raise the cards that the hint names."""
    driver.until(lambda state: state["scene"] != "president" or state["waiting_for"])
    if driver.state.get("waiting_for") == "move":
        driver.press("triangle").until(lambda state: state["message"] != "Thinking…")


def play_on(driver: Driver, turns: int = 1000) -> Driver:
    """Play by the hints, until the game ends or that many turns are over."""
    for _ in range(turns):
        take_hint(driver)
        if driver.scene != "president":
            break
        driver.press("circle")
        if driver.scene == "actions":
            driver.press("circle")
    return driver


def _following(driver: Driver) -> Driver:
    """Play on until there is a set to beat, and cards are raised to beat it."""
    take_hint(driver)
    while not (driver.state["table"] and driver.state["raised"]):
        take_hint(play_on(driver, turns=1))
    return driver


def _front(kind: type[Driver]) -> Stops:
    driver = kind().wait(40)
    yield "boot", driver
    yield "title", driver.until("title").wait(30)
    yield "attract", driver.until("attract").wait(200)
    yield "dialog", driver.press("cross").wait(10).press("cross")
    driver.choose("Show me")
    yield "guide", driver.until(lambda state: state["waiting_for"])
    yield "setup", driver.press("select").wait(10)
    yield "text-entry", driver.choose("You").wait(10)


def _menus(kind: type[Driver]) -> Stops:
    driver = kind(store=well_played()).until("title")
    yield "main-menu", driver.press("start").wait(10)
    for label in MENUS:
        yield label.lower().replace(" ", "-"), driver.choose(label).wait(20)
        if label in ("Replays", "Manual"):
            yield f"{label.lower()}-open", driver.press("cross").run("hold right 90")
        driver.press("start", "start")
    driver = kind().until("title").press("start").wait(10)
    offer_import(driver.choose("Memory stick").app.ctx, well_played_export())
    yield "import", driver.wait(20)


def _president(kind: type[Driver]) -> Stops:
    driver = _following(at_table(kind(), Rules.classic(), "master"))
    yield "president", driver.wait(20)
    yield "actions", driver.press("circle")
    yield "ceremony", play_on(driver.press("square")).wait(40)
    yield "results", driver.until("results").wait(90)
    driver = _following(at_table(kind(), Rules.party(6, circle=True, social=True), "master"))
    yield "party", driver.wait(20)
    yield "menu-at-table", driver.press("start")
    driver.press("start")
    play_on(driver).until("results").press("start").choose("New match").choose("Deal")
    yield "bill", driver.choose("Yes").until("bill").wait(90)
    driver = kind().until("title").press("cross").choose("I know").point_at("Seat 2")
    yield "hand-over", driver.press("right", "circle").until("hand_over").wait(30)


def _house_rules(kind: type[Driver]) -> Stops:
    driver = kind().until("title").wait(30).press("up", "cross").point_at("Daifugō")
    yield "rule-sets", driver.wait(20)
    yield "rules-editor", driver.press("triangle").point_at("Revolution")
    driver = play_on(at_table(kind(), Rules.preset("daifugo").changed(players=8), "hard"), turns=2)
    take_hint(driver)
    yield "daifugo", driver.wait(20)
    yield "table-rules", driver.run("hold square 25")


def _one_two(kind: type[Driver]) -> Stops:
    driver = kind().until("title").press("left", "cross").wait(20)
    yield "who", driver
    yield "talk", driver.press("cross").wait(120)
    while driver.scene != "onetwo_lesson":
        driver.press("cross")
    yield "lesson", driver.wait(200)
    driver = kind(store=well_played()).until("title").press("left", "cross").wait(10)
    yield "join", driver.choose("Two players").wait(20)
    yield "practice", driver.press("square").wait(10).press("triangle").wait(20)
    driver.press("square").wait(10).choose("Wick")
    while driver.scene != "onetwo_ship":
        driver.press("cross")
    yield "ship", driver.wait(60)
    driver.app.nav.reset(Ending(driver.app.ctx, lambda: None))
    yield "ending", driver.wait(200)
    driver = kind("onetwo", demo=True, seed=3).wait(620)
    yield "one-two", driver
    yield "race-results", driver.until("onetwo_results").wait(60)


def _pastimes(kind: type[Driver]) -> Stops:
    driver = kind("tour").wait(200)
    yield "port-talk", driver
    take_hint(driver.press("triangle"))
    yield "port-table", driver.wait(20)
    play_on(driver).until("results").wait(150).press("cross").wait(150)
    yield "port-goals", driver
    driver.app.nav.open_tour()
    yield "tour-map", driver.wait(200)
    driver.app.nav.open_record()
    yield "record", driver.wait(20)
    driver.app.nav.reset(Homecoming(driver.app.ctx, 27, lambda: None))
    yield "homecoming", driver.wait(400)
    driver.app.nav.open_daily()
    yield "daily", driver.wait(60)
    driver.app.nav.open_puzzles()
    yield "puzzles", driver.wait(20)
    yield "puzzle", driver.press("down", "down", "cross").until(lambda state: state["waiting_for"])
    driver = kind().until("title").press("cross").choose("I know").point_at("Seat 2")
    yield "cast", driver.press("triangle").wait(20)
