"""The shelf, the table and the answer, through the pad and the pointer."""

import pytest

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import PUZZLES_FOLDER, MemoryStore
from deckhand.gfx.text import BODY
from deckhand.puzzles import explain
from deckhand.save.transfer import export_stick, import_stick
from deckhand.scenes.puzzles import answer, bottles
from deckhand.scenes.puzzles.library import shipped
from tests.player import Player
from tests.puzzles.test_puzzles import SMALL, solved


def asked(player):
    return player.until(lambda s: s.get("waiting_for") or s["scene"] != "puzzle").wait(14)


def play(player, cards):
    """Raise the cards one by one, as a person would."""
    for card in map(str, cards):
        for _ in player.state["hand"]:
            state = player.state
            if state["hand"][state["cursor"]] == card:
                break
            player.press("right")
        player.press("cross")
        if len(set(state["hand"])) < len(state["hand"]):
            player.press("right")
    player.press("circle").wait(2).choose("Play" if cards else "Pass").wait(2)
    if player.scene == "actions":  # what a joker is to be
        player.press("cross").wait(2)
    return player


def win(player):
    table = player.app.scene
    while asked(player).scene == "puzzle":
        play(player, table.solution.solver.best(table.stage.position).cards)
    return player.wait(20)


def with_files(**files):
    store = MemoryStore({f"{PUZZLES_FOLDER}/{name}.txt": data for name, data in files.items()})
    return Player("puzzles", store=store).until("puzzles").wait(20).press("up").wait(20)


def opened():
    return asked(Player("puzzles").until("puzzles").wait(20).press("cross"))


def test_a_clean_solution_earns_a_star_that_survives_a_power_cut(golden):
    player = opened()
    golden(player.wait(60), "puzzle-table")
    assert win(player).state["verdict"] == "Solved first time!"
    golden(player, "puzzle-answer")
    player = player.restart(clean=False)
    player.app.nav.open_puzzles()
    player.wait(20)
    assert (player.state["marks"][0][0], player.state["place"]) == ("starred", 1)
    golden(player, "puzzle-shelf")


def test_a_wrong_move_is_seen_to_fail_and_one_press_tries_again():
    player = opened()
    hands = player.state["hands"]
    play(player, solved(shipped()[0]).tempting[0].play.cards)
    player.until(lambda state: state["phase"] == "failed")
    assert [] in player.state["hands"]
    assert asked(player.press("circle")).state["hands"] == hands
    assert win(player).state["verdict"] == "Solved!"


def test_the_first_hint_is_the_idea_and_the_second_the_move():
    player = opened().press("triangle")
    assert (player.state["message"], player.state["raised"]) == (shipped()[0].opened().hint, [])
    player.press("triangle").wait(5)
    assert len(player.state["raised"]) == solved(shipped()[0]).answer[0].play.size


def test_giving_up_shows_the_answer_and_ticks_nothing():
    player = opened().press("square").wait(2).choose("Show the answer").until("puzzle_answer")
    assert player.state["verdict"] == "The answer"
    assert player.app.ctx.profile.puzzles.solved_count == 0


def test_a_click_opens_a_bottle_and_continue_returns_to_it():
    area = bottles.place(2, 3)
    player = Player("puzzles").until("puzzles").wait(20).click(area.centre_x, area.centre_y)
    player = player.restart()
    player.app.nav.open_puzzles(direct=True)
    assert player.wait(1).state["title"] == shipped()[27].opened().title


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_players_own_puzzle_is_played(encoding):
    text = f"title: \u201cCaf\u00e9\u201d\n{SMALL}".replace("\n", "\r\n")
    player = with_files(mine=text.encode(encoding))
    assert player.state["title"] == "Caf\u00e9"
    win(player.press("cross")).press("cross")
    assert player.state["marks"][-1] == ["starred"]


def test_a_bad_file_is_listed_with_its_cause():
    player = with_files(lost=SMALL.replace("K", "2").encode(), vast=bytes(9000)).press("cross")
    assert (player.state["title"], player.state["marks"][-1]) == ("lost.txt", ["faulty"] * 2)
    assert player.state["text"].startswith("No first move wins")
    assert player.press("right").state["text"].startswith("Too large")


def test_export_and_import_carry_puzzles():
    player = with_files(mine=SMALL.encode()).press("cross")
    player.app.saves.close()
    other = MemoryStick(MemoryStore())
    import_stick(other, export_stick(MemoryStick(player.store)).data)
    assert other.read(f"{PUZZLES_FOLDER}/mine.txt") == SMALL.encode()


def test_every_explanation_fits_its_panel(window):
    for solution in map(solved, shipped()):
        assert len(BODY.wrap(explain.why_it_wins(solution), answer.TEXT_WIDTH)) <= 7
        assert len(BODY.wrap(explain.why_it_fails(solution.tempting), answer.TEXT_WIDTH)) <= 6


def test_a_puzzle_is_solved_with_the_pointer_alone():
    player = with_files(mine=SMALL.encode())
    area = bottles.place(5, 0)
    asked(player.click(area.centre_x, area.centre_y))
    for x in (260, 240):  # the ace, and then the 4: a double click plays a card
        asked(player.click(x, 230).click(x, 230).wait(2))
    assert player.state["verdict"] == "Solved first time!"
