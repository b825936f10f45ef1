from random import Random

from deckhand.career import history
from deckhand.career.achievements import achievements
from deckhand.career.career import OPPOSITION, RULE_NAMES
from deckhand.gfx.text import BODY, BOLD
from deckhand.president.wording import BLUNT, POLITE
from deckhand.save import ledger
from deckhand.scenes.career import medals_page, places_page, screen, summary, toast
from deckhand.scenes.career.accuracy_page import PLOT
from deckhand.scenes.career.page import TEXT
from deckhand.scenes.title import TitleScreen
from tests.player import Player
from tests.president.games import CLASSIC, recorded
from tests.president.mentors import thrown
from tests.scenes.onetwo.racing import racing
from tests.scenes.president.seated import seated


def opened(player):
    player.app.nav.open_record()
    return player.wait(20)


def veteran():
    player, random = Player(scene=TitleScreen), Random(1)
    career = player.app.profile.career
    for game in range(300):
        history.extend(career.history, 30 + game // 8 + random.randrange(33), game % 9 == 2)
        rules, level = random.choice(RULE_NAMES), random.choice(OPPOSITION[:3])
        career.add_place(rules, level, random.choice((0, 0, 1, 1, 2, 3)))
    career.feats.update(games=300, wins=90, eight_cuts=12, longest_reign=3, best_accuracy=91)
    career.earned = [*(each.id for each in achievements()[::3]), "dropped"]
    return opened(player)


def with_a_game(player):
    ledger.keep_replay(player.app.profile, recorded(CLASSIC, 1))
    player.app.ctx.save()
    return player


def shown(player):
    return [each.id for each in player.app.steward.toast.shown]


def test_an_empty_record_invites_and_writes_nothing(golden):
    player = opened(Player(scene=TitleScreen))
    for page in ("medals", "places", "accuracy"):
        golden(player.wait(15), f"record-empty-{page}")
        player.press("left", "down", "cross", "r")
    player.press("l").click(PLOT.centre_x, PLOT.centre_y)
    assert player.press("square").scene == "title"
    assert not player.app.saves.unsaved
    assert summary.progress_line(player.app.ctx) == ""


def test_the_pages_by_pad(golden):
    player = veteran()
    assert (player.state["medal"], player.state["new"]) == ("anchor", ["anchor"])
    assert player.press("right", "right").state["progress"] == [3, 5]
    golden(player.wait(200), "record-medals")
    assert sum(player.press("r").state["places"]) == 300
    state = player.press("down", "right").state
    assert state["places"] == player.app.profile.career.places["classic"]["easy"]
    golden(player.wait(15), "record-places")
    assert (
        player.press("r", "left", "left", "left", "left", "left", "left").state["hinted"] is False
    )
    golden(player.wait(15), "record-accuracy")
    assert player.press("square").app.profile.career.unseen == []
    assert summary.progress_line(player.app.ctx) == "12 of 32 medals"


def test_the_pages_by_pointer():
    def click(area):
        return player.click(area.centre_x, area.centre_y).state

    player = veteran()
    assert click(medals_page.cell(9))["medal"] == "counter"
    assert click(screen.TABS[1])["page"] == "Places"
    assert [click(places_page.CELLS[8])[key] for key in ("rules", "level")] == ["party", "hard"]
    click(screen.TABS[2])
    oldest = player.app.profile.career.history[0]
    assert player.click(PLOT.x, PLOT.centre_y).state["accuracy"] == oldest.accuracy


def test_every_achievements_words_fit(window):
    for each in achievements():
        assert BOLD.width(each.name) <= min(TEXT.width, toast.PLATE.width - 24)
        for words in (BLUNT, POLITE):
            lines = [BODY.wrap(words.fill(text), TEXT.width) for text in (each.about, each.tip)]
            assert sum(map(len, lines)) <= 6, each.id


def test_a_win_is_announced_at_the_results_and_never_over_play(golden):
    player = seated(hands=["A", "3 4", "5 6", "7 8"]).play("A")
    player.until(lambda state: shown(player))
    assert player.scene != "president"
    golden(player.wait(20), "record-toast")
    assert shown(player) == ["chair"]
    while player.scene != "president":
        player.press("cross").wait(16)
    assert shown(player.wait(100)) == []
    assert player.restart(clean=False).app.profile.career.unseen == ["chair"]


def test_many_medals_share_one_toast():
    player = Player(scene=TitleScreen)
    player.app.profile.ladder.beaten = 6
    player.app.profile.best_reigns["classic"] = 5
    player.app.ctx.save()
    assert shown(player.wait(60)) == ["chair", "dynasty", "bolt", "wheel"]
    assert shown(player.wait(toast.SHOWN_TICKS)) == []


def test_a_review_survives_a_power_cut_and_ends_in_the_same_tick_each_time():
    def finished(player):
        career = player.app.profile.career
        return player.until(lambda _: career.history).app.frame_count, career.history

    first, second = (finished(with_a_game(Player(scene=TitleScreen))) for _ in range(2))
    assert first == second
    cut = with_a_game(Player(scene=TitleScreen)).wait(first[0] - 20).restart(clean=False)
    assert cut.app.profile.career.history == []
    assert finished(cut)[1] == first[1]
    assert cut.wait(60).restart(clean=False).app.profile.career.history == first[1]


def test_nothing_is_reviewed_or_awarded_during_a_race():
    player = with_a_game(racing(["4 K 9 Q", "9 9 9 9"]))
    player.wait(60)
    assert player.app.scene.realtime
    assert (player.app.steward._review, player.app.profile.career.earned) == (None, [])


def test_reading_a_mark_earns_a_second_look():
    player = Player(scene=TitleScreen)
    player.app.nav.watch(thrown(CLASSIC, 2))
    player.until(lambda state: state["reviewed"]).press("triangle", "square").wait(30)
    assert player.app.profile.career.earned == ["glass"]
