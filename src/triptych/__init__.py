"""Three roguelites on one shell. `triptych.api` is public; every other module is internal."""
