"""`make web` and `make serve`."""

import argparse
import contextlib
import sys
import time
from pathlib import Path

from deckhand.web.runtime import BadRuntimeError, Runtime
from deckhand.web.site import build_site
from tools.dist import DIST
from tools.web.server import serving

SITE = DIST / "web"


def build(folder: Path | None) -> None:
    try:
        runtime = Runtime.find(folder.expanduser()) if folder else None
    except BadRuntimeError as error:
        sys.exit(f"RUNTIME: {error}. docs/web.md says what goes there.")
    build_site(SITE, runtime)
    source = "is bundled" if runtime else "loads from its public address"
    print(f"Built {SITE}. The runtime {source}.")


def serve(port: int) -> None:
    if not (SITE / "index.html").is_file():
        sys.exit(f"There is no site in {SITE}: run `make web` first.")
    try:
        with serving(SITE, port) as address, contextlib.suppress(KeyboardInterrupt):
            print(f"Playing at {address} (Ctrl+C stops)", flush=True)
            while True:
                time.sleep(60)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot serve on port {port}: {error}. Choose another: make serve PORT=8080")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.web", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    building = commands.add_parser("build", help="write the site to dist/web")
    building.add_argument("--runtime", type=Path, help="bundle the runtime from this folder")
    commands.add_parser("serve", help="serve it").add_argument("--port", type=int, default=8000)
    options = parser.parse_args()
    if options.command == "build":
        build(options.runtime)
    else:
        serve(options.port)


if __name__ == "__main__":
    main()
