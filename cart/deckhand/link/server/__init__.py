"""The server, which needs no Pyxel. `hub` and all that it uses know no socket and read no clock."""
