"""The memory stick on screen: its notice over every scene, its manager and its snapshots."""
