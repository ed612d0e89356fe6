"""The bear's theme, which all of Relic Scavenger's pieces share.

It reaches up a third and falls back a fourth. The call stops on the dominant, and the answer comes home.
"""

from ...notation import progression

WALTZ_CALL = """
    E5:6 G5:2 D5:4 | B4:8 G4:4 | A4:4 C5:4 G5:4 | E5:12 | F5:6 A5:2 E5:4 | C5:8 A4:4 | A4:4 C5:4 E5:4 | D5:12
"""
WALTZ_ANSWER = """
    E5:6 G5:2 D5:4 | B4:8 G4:4 | A4:4 C5:4 G5:4 | A5:8 G5:2 A5:2 |
    C6:6 A5:2 E5:4 | G5:8 E5:4 | D5:4 F5:4 D5:4 | C5:12
"""

# The same in common time.
CALL = """
    E5:6 G5:2 D5:8 | B4:12 G4:4 | A4:4 C5:4 G5:6 F5:2 | E5:16 |
    F5:6 A5:2 E5:8 | C5:12 A4:4 | A4:4 C5:4 E5:6 C5:2 | D5:16
"""
ANSWER = """
    E5:6 G5:2 D5:8 | B4:12 G4:4 | A4:4 C5:4 G5:8 | A5:12 G5:2 A5:2 |
    C6:6 A5:2 E5:8 | G5:12 E5:4 | D5:4 F5:4 D5:8 | C5:16
"""

# The fights are in A minor. No chord holds G sharp or E flat, so the danger layers' A and E fit any bar.
FIGHT_CHORDS = {
    "Am": "A1 A3 C4 E4 A4",
    "Bb": "Bb1 Bb3 D4 F4 Bb4",
    "C": "C2 G3 C4 E4 G4",
    "Dm": "D2 A3 D4 F4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "Esus": "E2 A3 B3 E4 A4",
    "F": "F2 A3 C4 F4 A4",
    "G": "G1 G3 B3 D4 G4",
}
FIGHT_CALL_CHORDS = progression(FIGHT_CHORDS, "Am Em F C Dm Am F G")
FIGHT_ANSWER_CHORDS = progression(FIGHT_CHORDS, "Am Em F Dm F C G Am")
