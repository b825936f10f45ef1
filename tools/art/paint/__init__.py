"""The brushes for people and scenery: shapes, an easel that shades them, and faces."""
