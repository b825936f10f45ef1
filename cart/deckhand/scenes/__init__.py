"""What is on the screen. A scene reads the pad, asks an engine, and draws."""
