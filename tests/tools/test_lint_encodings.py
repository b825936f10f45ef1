import pytest

from tools.lint_encodings import unencoded


@pytest.mark.parametrize(
    ("call", "is_found"),
    [
        ("(root / name).read_text()", True),
        ("path.read_text('utf-8')", False),
        ("path.write_text(words)", True),
        ("path.write_text(words, encoding='utf-8')", False),
        ("path.open('w')", True),
        ("path.open('rb')", False),
        ("player.open(site)", False),
        ("subprocess.run(command, text=True)", True),
        ("subprocess.run(command, text=True, encoding='utf-8')", False),
        ("subprocess.run(command)", False),
    ],
)
def test_text_with_no_encoding_is_found(call, is_found):
    assert list(unencoded(f"pass\n{call}")) == [2] * is_found
