"""The subcommands of `deckhand`."""
