"""The characters that every font has."""

import unicodedata


def _span(first: int, last: int) -> str:
    codes = range(first, last + 1)
    return "".join(chr(code) for code in codes if unicodedata.category(chr(code)) != "Cn")


def _both_cases(letters: str) -> str:
    return letters + letters.upper()


ASCII = _span(0x20, 0x7E)
SYMBOLS = "–—‘’ʻʼ“”„…•€←↑→↓♠♣♥♦★▯"
VIETNAMESE = _both_cases("ơư") + _span(0x1EA0, 0x1EF9)
LATIN = "".join(
    [
        _span(0xA1, 0x17F),
        VIETNAMESE,
        _both_cases("șțə"),  # Romanian, Azerbaijani
        _both_cases("ǎǐǒǔǖǘǚǜǹ"),  # pinyin
        _both_cases("ɓɗƙƴɛɔɖƒʋɣɲǝɨʉɩʊ"),  # Hausa, Ewe, Akan, Fula and their neighbours
        _both_cases("ǥǧǩʒǯȟǫǭǻǽǿǣǟȳȧȯȱǵ"),  # Sami, Romani, Livonian, Navajo and others
        _both_cases("ẁẃẅḡḍḥḷḿṁṃṅṇṛṣṭẓ") + "ẞ",  # Welsh, Yoruba, Igbo, romanised names
    ]
)
GREEK = _span(0x386, 0x3CE)
CYRILLIC = "".join(
    [
        _span(0x400, 0x45F),
        _both_cases("ґғқңүұһәөҗҳҷӣӯ"),  # Ukrainian, Kazakh, Kyrgyz, Tatar, Mongolian, Tajik
        _both_cases("ҙҡҫҕҥӏӕӑӗӳӂӓӝӟӥӧӱӵӹ"),  # Bashkir, Sakha, Chechen, Ossetian, Chuvash, Udmurt
    ]
)
KANA = _span(0x3041, 0x3096) + _span(0x30A1, 0x30FE) + "゛゜ゝゞ、。「」〜"
CHARACTERS = sorted({*ASCII, *SYMBOLS, *LATIN, *GREEK, *CYRILLIC, *KANA})
