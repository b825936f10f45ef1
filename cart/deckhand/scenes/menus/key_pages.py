"""The pages of the on-screen keyboard. Up and down step through a page, row after row."""

from typing import NamedTuple

_KATAKANA = str.maketrans({code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)})
_HIRAGANA = {large: small for small, large in _KATAKANA.items()}


def cased(char: str, capital: bool) -> str:
    """The character in that case, unless it has no single one there, as ß has not.

    Katakana count as the capitals of hiragana.
    """
    changed = char.upper().translate(_KATAKANA) if capital else char.lower().translate(_HIRAGANA)
    return changed if len(changed) == 1 else char


def key_face(key: str, capitals: bool) -> str:
    """What a key types. One whose capital belongs to another key, as ς's does, has none."""
    face = cased(key, capitals)
    return face if cased(face, False) == key else key


class KeyPage(NamedTuple):
    name: str
    tab: str  # three of its letters
    rows: tuple[str, ...]

    @property
    def wheel(self) -> str:
        return "".join(self.rows)

    @property
    def columns(self) -> int:
        return len(self.rows[0])

    def place_of(self, char: str) -> int | None:
        """Of the key that types it, in either case."""
        forms = (char, cased(char, False)) if char else ()
        return next((self.wheel.index(form) for form in forms if form in self.wheel), None)


_PLAIN = ("abcdefghijklm", "nopqrstuvwxyz", " 0123456789-.")
LATIN = KeyPage("Latin", "abc", (*_PLAIN, "àáâãäåæçèéêëñ", "ìíîïòóôõöøœßł", "ùúûüýčšž'\"!?&"))
CODE_KEYS = KeyPage("Latin", "abc", (*_PLAIN, ":/?=&_~%[]+@#"))
PAGES = (
    LATIN,
    KeyPage("More Latin", "ąčğ", (*_PLAIN, "āăąćčďðđēėęěğ", "īįıİľłńňōőřśş", "šșțťþūůűųÿźżž")),
    KeyPage(
        "Vietnamese",
        "ơưđ",
        (
            "aăâeêioôơuưybcdđ",
            "àằầèềìòồờùừỳfghj",
            "áắấéếíóốớúứýklmn",
            "ảẳẩẻểỉỏổởủửỷpqrs",
            "ãẵẫẽễĩõỗỡũữỹtvwx",
            "ạặậẹệịọộợụựỵz -.",
        ),
    ),
    KeyPage("Greek", "αβγ", ("αβγδεζηθι", "κλμνξοπρσ", "ςτυφχψω -", "άέήίόύώϊϋ", "ΐΰ.'!?&()")),
    KeyPage(
        "Cyrillic",
        "абв",
        ("абвгдеёжзий", "клмнопрстуф", "хцчшщъыьэюя", "ґєіїўђјљњћџ", "ѓѕќ -.'!?&\"", "0123456789#"),
    ),
    KeyPage(
        "Kana",
        "かな",
        (
            "あかさたなはまやらわがざだばぱぁ",
            "いきしちにひみーりゐぎじぢびぴぃ",
            "うくすつぬふむゆるんぐずづぶぷぅ",
            "えけせてねへめ・れゑげぜでべぺぇ",
            "おこそとのほもよろをごぞどぼぽぉ",
            "ゃゅょっゔ 0123456789",
        ),
    ),
)
