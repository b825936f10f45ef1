"""Whole matches through a proxy that delays, cuts and repeats, with the server killed twice."""

from dataclasses import replace

import pytest

from deckhand.link.protocol import Configure, Role, Start
from deckhand.link.settings import TableSettings
from deckhand.president.moves import Move
from deckhand.president.rules import Rules
from tests.link.sockets.bad_road import BadRoad
from tests.link.sockets.rig import Caller, Server, until
from tools.web.server import serving_app

GAMES = 2


@pytest.mark.parametrize("rules", ["classic", "party circle social"])
def test_no_move_is_lost_or_doubled_and_all_agree(tmp_path, rules):
    rules = Rules.from_key(rules)
    with Server(tmp_path) as server:
        road = BadRoad(server, seed=1)
        with serving_app(road.app) as url:
            everybody = play_a_match(server, server.table._replace(server=url), rules)
            until(lambda: all(journey.done() for journey in road.journeys))
        secrets = [caller.token for caller in everybody]
        kept = [file.read_bytes() for file in server.data.glob("tables.*")]
    assert road.harm["cut"] and road.harm["repeated"]
    assert server.log == ""

    *players, screen = everybody
    for game in range(1, GAMES + 1):
        ends = [next(end for end in each.results if end.game == game) for each in players]
        assert sorted(end.seat for end in ends) == [0, 1, 2, 3]
        assert all(replace(end, seat=0) == replace(ends[0], seat=0) for end in ends)
        check_the_record(ends, players, everybody)
    assert [len(each.results) for each in players] == [GAMES] * 4
    assert screen.moves_seen

    assert any(b'"Ann"' in data for data in kept)
    written = b"".join(kept).decode("latin-1") + server.printed + "".join(road.addresses)
    assert not any(secret in written for secret in secrets)


def play_a_match(server, address, rules):
    everybody = [Caller(address, name) for name in ("Ann", "Ben", "Cy", "Di")]
    everybody.append(Caller(address, "TV", Role.TABLE))
    host = everybody[0]
    host.client.wish(Configure(TableSettings(rules, length=GAMES, wait=300)))
    host.client.wish(Start())
    for game in range(1, GAMES + 1):
        until(lambda: sum(seen == game for seen, _ in host.histories) >= 6, *everybody)  # noqa: B023
        server.kill()
        server.start()
        assert server.table.code == address.code
    until(lambda: all(len(each.results) >= GAMES for each in everybody[:4]), *everybody)
    for each in everybody:
        assert not each.client.ending
        each.client.close()
    return everybody


def check_the_record(ends, players, everybody):
    game, record = ends[0].game, ends[0].record
    # Whatever anybody was ever shown, before a kill or after, is how the game began.
    whole = tuple(record.game().public_view().events)
    shown = {m: h for each in everybody for (g, m), h in each.histories.items() if g == game}
    assert all(history == whole[: len(history)] for history in shown.values())

    tendered = sorted(
        (moment, end.seat, answer.ranks)
        for end, player in zip(ends, players, strict=True)
        for number, moment, answer in player.answers
        if number == game and isinstance(answer, Move)
    )
    played = [
        (moment, int(seat), Move.parse(move).ranks)
        for moment, (seat, _, move) in enumerate(
            (entry.partition(":") for entry in record.moves), tendered[0][0]
        )
    ]
    if record.rules.circle:  # some were beaten to it
        assert set(played) <= set(tendered)
    else:  # each is tendered once, so one that was lost would have stalled the game
        assert played == tendered
