"""A new name reaches every match under way, and nothing that is finished."""

from datetime import date

from deckhand.daily.diary import DailyTry
from deckhand.daily.rota import match_of
from deckhand.president import Rules
from deckhand.president.match import Match
from deckhand.president.people import company
from deckhand.tour.ports import ports
from deckhand.tour.voyage import Voyage
from tests.scenes.president.seated import Seated, seated
from tests.scenes.president.test_results import CODE, WINNING, points, won


def renamed(player):
    player.press("start").choose("Preferences").choose("Player name")
    return player.run("type Ida").press("circle", "circle", "start")


def names(rows):
    return [row["name"] for row in rows]


def test_the_reign_plate_is_repainted():
    player = seated(ranking=[0, 1, 2, 3]).wait(600)
    plate = (330, 130, 480, 200)
    before = player.screen().crop(plate).tobytes()
    assert player.state["reign"] == ["Player", 1]
    assert renamed(player).state["reign"] == ["Ida", 1]
    assert player.wait(30).screen().crop(plate).tobytes() != before
    assert "Ida" in names(player.state["seats"])


def test_a_deal_from_a_code_follows_too():
    assert "Ida" in names(renamed(Seated(deal=CODE)).state["seats"])


def test_the_call_to_the_handheld_and_the_captions_follow():
    player = seated(hands=["5 6", "7 8", "3 3", "4 4"], guests=["Bo"]).until("hand_over")
    assert renamed(player).state["person"] == "Ida"
    assert player.app.scenes[0].director.animator.name(0) == "Ida"


def test_the_ceremony_and_the_results_behind_it_follow():
    player = renamed(seated(hands=WINNING).play("X").until("ceremony"))
    assert player.state["text"] == "The reign of Ida begins."
    assert names(player.until("results").state["rows"])[0] == "Ida"


def test_results_follow_while_the_score_and_the_replay_keep_their_name():
    player = renamed(won())
    assert player.state["footer"] == "Ida is President."
    assert names(player.state["rows"])[0] == "Ida"
    assert points(player) == [("Player", "normal")]
    assert player.app.profile.replays[0].people[0].name == "Player"


def test_standings_follow():
    player = seated(hands=WINNING)
    player.match.length = 3
    renamed(player.play("X").until("results").wait(30).press("circle").until("standings"))
    assert player.state["footer"].startswith("Ida leads")
    assert names(player.state["rows"])[0] == "Ida"


def test_matches_that_are_not_on_the_screen_follow_and_are_saved():
    player, day = Seated(deal=CODE), date(2030, 6, 1)
    profile = player.app.profile
    profile.matches["party"] = Match(Rules.party(4), "easy", 1, company("Player", 4))
    profile.daily.ranked = DailyTry(day.isoformat(), match_of(day, "Player"))
    profile.daily.practice = DailyTry(day.isoformat(), match_of(day, "Player"))
    Voyage(profile.tour).call_at(ports()[0], "Player", 1).deal()
    player.app.nav.open_title()
    saved = renamed(player).restart().app.profile
    tries = [each.match for each in (saved.daily.ranked, saved.daily.practice, saved.tour.call)]
    for match in (saved.matches["party"], *saved.side_games, *tries):
        assert match.people[0].name == "Ida"
        assert not match.record or match.record.people[match.record.seat].name == "Ida"
