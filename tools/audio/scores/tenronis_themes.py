"""The harmony and the pilot's theme, which all of Tenronis's pieces share."""

from ..notation import progression

# No chord holds C sharp, E flat or A flat, so the danger layers' D and A can sound over any bar.
CHORDS = {
    "Dm": "D2 A3 D4 F4 A4",
    "Bb": "Bb1 Bb3 D4 F4 Bb4",
    "F": "F2 A3 C4 F4 A4",
    "C": "C2 G3 C4 E4 G4",
    "Gm": "G1 G3 Bb3 D4 G4",
    "G": "G1 G3 B3 D4 G4",
    "Am": "A1 A3 C4 E4 A4",
    "Asus": "A1 A3 D4 E4 A4",
}

# The theme climbs in a 3+3+2 rhythm. The call stops on the dominant, and the answer comes home.
CALL_CHORDS = progression(CHORDS, "Dm Bb F C Dm Bb Gm Asus")
CALL = """
    A4:3 D5:3 E5:2 F5:6 E5:2 | D5:3 F5:3 A5:2 G5:4 F5:4 | C5:3 F5:3 G5:2 A5:6 G5:2 | G5:3 E5:3 C5:2 E5:6 r:2 |
    A4:3 D5:3 E5:2 F5:6 E5:2 | D5:3 F5:3 A5:2 Bb5:6 A5:2 | G5:3 F5:3 D5:2 Bb4:4 D5:4 | E5:6 D5:2 E5:6 r:2
"""
ANSWER_CHORDS = progression(CHORDS, "Dm Bb F C Dm Bb C Dm")
ANSWER = """
    A4:3 D5:3 E5:2 F5:6 E5:2 | D5:3 F5:3 A5:2 G5:4 F5:4 | C5:3 F5:3 G5:2 A5:6 C6:2 | G5:3 E5:3 C5:2 G5:6 r:2 |
    A5:3 F5:3 D5:2 F5:6 A5:2 | Bb5:3 F5:3 D5:2 F5:6 G5:2 | G5:3 E5:3 G5:2 F5:2 E5:4 C5:2 | D5:12 r:4
"""
# Slow lines under the theme, mostly a tenth or a sixth from its long notes.
CALL_COUNTERLINE = """
    F4:8 D4:8 | F4:8 Bb4:8 | A4:8 F4:8 | E4:8 G4:8 | F4:8 A4:8 | Bb4:8 D5:8 | Bb4:8 G4:8 | A4:16
"""
ANSWER_COUNTERLINE = """
    F4:8 D4:8 | F4:8 Bb4:8 | A4:8 F4:8 | G4:8 E4:8 | F4:8 A4:8 | D5:8 Bb4:8 | C5:8 G4:8 | F4:12 r:4
"""
