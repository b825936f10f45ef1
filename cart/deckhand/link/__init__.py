"""Link play. `protocol` is the place to start; `client` is one end, and `server` the other."""
