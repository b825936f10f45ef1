"""The memory stick: a device with a capacity and a switch, over a store that holds its files."""
