"""The three things that link play has a person type: a name, a code and an address."""

from collections.abc import Callable

from deckhand.link.address import CODE_LENGTH, Address, read_code
from deckhand.link.address_search import find_address, find_table_code
from deckhand.link.keyring import Keyring
from deckhand.link.radio import Radio
from deckhand.scenes.context import Context
from deckhand.scenes.menus.code_entry import CodeEntry, CodeKind
from deckhand.scenes.menus.text_entry import TextEntry

LONGEST_ADDRESS = 200
TABLE_CODE = CodeKind(
    prompt="The table's code",
    detail="It is on the host's screen, beside the QR code.",
    noun="table's code",
    length=CODE_LENGTH,
    check=read_code,
    find=find_table_code,
)
ADDRESS = CodeKind(
    prompt="The table's address",
    detail="As the host's screen shows it. A space will do for : and /",
    noun="address",
    length=LONGEST_ADDRESS,
    check=Address.parse,
    find=find_address,
)
Join = Callable[[Address], None]


def ask_for_name(ctx: Context, radio: Radio, then: Callable[[], object]) -> None:
    keyring = Keyring.on(radio)

    def accept(name: str) -> None:
        keyring.name = name
        keyring.store(radio)
        then()

    ctx.nav.push(
        TextEntry(ctx, "What do friends call you?", keyring.name or ctx.prefs.name, accept)
    )


def ask_for_code(ctx: Context, server: Address, join: Join) -> None:
    def accept(text: str) -> None:
        join(server._replace(code=read_code(text)))

    ctx.nav.push(CodeEntry(ctx, TABLE_CODE, accept))


def ask_for_address(ctx: Context, join: Join) -> None:
    def accept(text: str) -> None:
        join(Address.parse(text))

    ctx.nav.push(CodeEntry(ctx, ADDRESS, accept))
