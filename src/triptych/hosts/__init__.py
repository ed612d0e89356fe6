"""The only code that knows a platform."""
