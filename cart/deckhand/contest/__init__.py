"""A client for UECda, the computer Daifugō contest. `entrant` is the place to start reading."""
