"""docs/protocol.md is a promise, so the code is held to it."""

import re
from typing import get_args

import pytest

from deckhand import codec, manifest
from deckhand.link import protocol

PAGE = (manifest.ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
KINDS = [*get_args(protocol.FromClient), *get_args(protocol.Wish), *get_args(protocol.FromServer)]


@pytest.mark.parametrize("kind", KINDS, ids=codec.tag_of)
def test_each_message_has_the_fields_that_the_page_lists(kind):
    row = re.search(rf"^\| `{codec.tag_of(kind)}` \|(.*?)\|", PAGE, re.MULTILINE)
    assert tuple(re.findall(r"`(\w+)`", row[1])) == codec.field_names(kind)


def test_the_examples_are_messages():
    hello, command, inputs = map(
        protocol.read_from_client, re.findall(r"```json\n(.*?)```", PAGE, re.S)
    )
    assert (hello.protocol, hello.name) == (protocol.PROTOCOL, "Ann")
    assert command.wish.answer.is_run
    assert inputs.presses[0].fitted
