"""The daily deal: what each day deals, the places taken, and what each level would take."""
