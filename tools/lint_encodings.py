"""A lint for text that is read or written in the machine's own encoding, which Windows garbles.

Ruff's PLW1514 sees only paths whose type it can tell, and no subprocess.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

FOLDERS = ("cart", "tools", "tests")
# Where the encoding stands among each method's arguments.
PATH_METHODS = {"read_text": 0, "write_text": 1}
TEXT_FLAGS = {"text", "universal_newlines"}
SUBPROCESS_CALLS = {"run", "Popen", "check_output"}


def unencoded(source: str) -> Iterator[int]:
    """The lines of the calls that need an encoding and name none."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
            keywords = {keyword.arg for keyword in call.keywords}
            if "encoding" not in keywords and _takes_text(call.func.attr, call.args, keywords):
                yield call.lineno


def _takes_text(method: str, arguments: list[ast.expr], keywords: set[str | None]) -> bool:
    if method in PATH_METHODS:
        return len(arguments) <= PATH_METHODS[method]
    if method == "open" and len(arguments) == 1 and isinstance(arguments[0], ast.Constant):
        return arguments[0].value in ("r", "w", "a", "x", "r+", "w+", "a+")
    return method in SUBPROCESS_CALLS and bool(keywords & TEXT_FLAGS)


def main() -> int:
    paths = sorted(path for folder in FOLDERS for path in Path(folder).rglob("*.py"))
    found = [f"{path}:{line}" for path in paths for line in unencoded(path.read_text("utf-8"))]
    for place in found:
        print(f"{place}: text needs an encoding, such as utf-8")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
