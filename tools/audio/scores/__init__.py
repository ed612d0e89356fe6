"""One score per piece. Tenronis is in D minor, and the launcher in its relative major, F."""
