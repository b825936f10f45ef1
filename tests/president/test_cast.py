from itertools import pairwise

import pytest

from deckhand.arena.bout import Bout, random_rules
from deckhand.arena.games import ArenaGame
from deckhand.president import Game, Rules, make_bot
from deckhand.president.bots.reading import as_combo, read
from deckhand.president.bots.styles import cast_bot
from deckhand.president.bots.tastes import TASTES
from deckhand.president.cast import CAST, cast_ids, member, weakest_level
from deckhand.president.cast_lines import Banter, lines
from deckhand.president.deal_code import DealCode
from deckhand.president.events import Effect, Played, RoundWon, WentOut
from deckhand.president.match import Match, MatchKind
from deckhand.president.moves import Move
from deckhand.president.people import CAST_SIZE, Person, company
from deckhand.president.record import GameRecord
from deckhand.president.sitting import Sitting
from deckhand.president.titles import Title
from deckhand.save import ledger
from deckhand.save.profile import Profile
from tools.arena import cast as habits

DAIFUGO = Rules.preset("daifugo")
OWNER = Person("Ann", 0, human=True)
OCCASIONS = {"greeting", "tribute", "cut", "was_cut", "grudge", "won", "revolution", "lock"}


def table(*keys):
    return [OWNER, *(member(key).person for key in keys)]


def dealt(rules, seed) -> Game:
    code = DealCode(rules, seed, (), 0)
    return GameRecord.from_code(code, company("Ann", rules.players), "easy").game()


def test_the_cast_fills_its_avatars_and_likes_only_known_tastes():
    assert [each.person.avatar for each in CAST()] == list(range(8, 8 + CAST_SIZE))
    assert {taste for each in CAST() for taste, _ in each.likes} == set(TASTES)
    assert set(habits.HABITS) == {each.id for each in CAST() if each.likes}
    with pytest.raises(ValueError, match="choose from barnacle"):
        member("nobody")


@pytest.mark.parametrize(("avatar", "human"), [(8, True), (24, False), (-1, False)])
def test_no_person_wears_a_face_of_the_cast(avatar, human):
    with pytest.raises(ValueError, match="no avatar"):
        Person("Ann", avatar, human)


def test_a_table_counts_as_its_weakest_computer_player():
    plain = Person("Pip", 3)
    assert Match(DAIFUGO, "master", 1, table("heron", "minnow", "floe")).filed_level == "easy"
    assert weakest_level([*table("heron", "floe"), plain], "normal") == "normal"
    assert weakest_level(table("heron", "sable", "floe"), "easy") == "hard"


@pytest.mark.parametrize("number", range(CAST_SIZE))
def test_a_style_is_legal_repeatable_and_courts_no_foul_under_any_rules(number):
    character = CAST()[number]
    for rules in (DAIFUGO, random_rules(number)):
        game, others = dealt(rules, number), make_bot("normal")
        while game.turn is not None and game.hand(0):
            view = game.view(game.turn)
            move = (cast_bot(character, 5) if game.turn == 0 else others).choose(view)
            if game.turn == 0 and move != make_bot(character.level, 5).choose(view):
                assert move == cast_bot(character, 5).choose(view)
                assert move.is_pass or not read(view).courts_foul(as_combo(move, view))
            game.play(move)


def test_a_seat_plays_its_characters_style_and_level_whatever_the_matchs():
    match = Match(DAIFUGO, "master", 3, table("minnow", "dumpling", "tally"), kind=MatchKind.DEMO)
    sitting = Sitting(match, settle=lambda _: [])
    record, bent = match.current, 0
    while len(record.moves) < 30:
        sitting.think()
        if sitting.poll():
            sitting.advance()
    game = record.cut_at(0).game()
    for written in record.moves:
        seat, text = int(written[0]), written[2:]
        if seat:
            character, view = CAST()[record.people[seat].avatar - 8], game.view(seat)
            assert cast_bot(character, record.seed + seat).choose(view) == Move.parse(text)
            bent += make_bot(character.level, record.seed + seat).choose(view) != Move.parse(text)
        game.play(text, seat)
    assert bent


@pytest.mark.parametrize("key", ["barnacle", "dumpling", "cleaver"])
def test_the_arena_tells_a_style_from_its_level(key):
    assert habits.contrast(key, games=20, jobs=1).is_told_apart


def test_everybody_has_lines_of_their_own_for_every_occasion():
    assert list(lines()) == cast_ids()
    for own in lines().values():
        assert set(own) == OCCASIONS | {"first", "last"}
        assert min(map(len, own.values())) >= 2
    texts = [text for own in lines().values() for each in own.values() for text in each]
    assert len(texts) == len(set(texts))
    assert not any(str(Title.ASSHOLE).lower() in text.lower() for text in texts)


def test_no_line_comes_twice_in_a_game_or_in_the_next():
    people, said = table("nettle", "cleaver", "ember"), []
    for number in range(8):
        game = ArenaGame(Bout("normal", "normal", DAIFUGO), number // 2)  # each deal twice
        game.finish()
        banter = Banter(people, number)
        quips = [banter.greet(), banter.pay_tribute(DAIFUGO.titles), *map(banter.hear, game.events)]
        said.append([quip.text for quip in quips if quip])
    for one, following in pairwise(said):
        assert len(one) >= 4
        assert len({*one, *following}) == len(one) + len(following)


def test_lines_answer_what_happened():
    def play(seat, *effects):
        return Played(seat, Move.parse("5"), effects or (Effect.TOP,))

    banter = Banter(table("nettle", "cleaver", "ember"), 0)
    story = [
        (play(1), None),
        (play(0, Effect.CUT), (1, "was_cut")),
        (RoundWon(0, 2), None),
        (play(1), None),
        (play(2, Effect.CUT), (2, "cut")),
        (RoundWon(2, 2), None),
        (play(3, Effect.TOP, Effect.REVOLUTION), (3, "revolution")),
        (WentOut(3, 0, 9), (3, "first")),
        (WentOut(2, 3, 5), (2, "last")),
    ]
    for event, expected in story:
        quip = banter.hear(event)
        assert (quip and quip[:2]) == expected


def test_a_mixed_tables_reign_is_filed_under_its_weakest_bot():
    people = [*table("minnow", "heron"), Person("Pip", 3)]
    match = Match(Rules.classic(), "master", 1, people, 3, [0, 1, 2, 3], reign=3)
    profile = Profile(matches={"classic": match})
    ledger.close_match(profile, "classic")
    assert [pending.entry.level for pending in profile.scores.pending] == ["easy"]
