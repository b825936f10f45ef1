"""Build, measuring and drawing tools. The cart never imports them."""
