"""What is printed on keys and buttons."""

_CAPTIONS = {
    "": "–",
    "Escape": "Esc",
    "MouseRight": "RMB",
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Backquote": "`",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    "ShiftLeft": "L Shift",
    "ShiftRight": "R Shift",
    "ControlLeft": "L Ctrl",
    "ControlRight": "R Ctrl",
    "AltLeft": "L Alt",
    "AltRight": "R Alt",
}
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_CAPTIONS |= {
    prefix + way: mark + arrow
    for prefix, mark in {"Arrow": "", "Pad": "", "PadStick": "L", "PadAim": "R"}.items()
    for way, arrow in _ARROWS.items()
}


def caption(code: str) -> str:
    bare = code.removeprefix("Key").removeprefix("Digit").removeprefix("Pad")
    return _CAPTIONS.get(code) or bare.replace("Numpad", "Num ")
