"""A seeded fuzzer for every reader of files that people pass around. See docs/limits.md."""
