"""What each colour means in a fight. Red is for danger alone."""

DANGER = 0xFF3B30FF
SOUL = 0xFFD45AFF
XP = 0x62D8FFFF
HIDDEN = 0xC58CFFFF
MEND = 0x8CF09AFF
FLAME = 0xFFA23CFF
PAPER = 0xFFF6DEFF

ITEMS = {
    "pin": 0xFF9CB8FF,
    "yoyo": 0x6FC4FFFF,
    "match": FLAME,
    "chain": 0xBFEFFFFF,
    "thumbtack": 0xFFDC5EFF,
    "music_box": 0xD9A8FFFF,
    "marble": 0x6EF0C8FF,
    "plane": 0xFFFFFFFF,
}
KEEPSAKE = 0xB8E6A0FF
