"""Tenronis: falling blocks, where cleared rows fire missiles and the stack is the shield."""
