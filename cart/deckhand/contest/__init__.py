"""A client for UECda, the computer Daifugō contest. `entry` is the place to start reading."""
