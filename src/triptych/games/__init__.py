"""The games, and the catalog that lists them."""
