"""Why a file does not parse, as the slips that people make at a keyboard. Each line that has one is named."""

import re
import unicodedata

_MOST_CAUSES = 50
_STRINGS_AND_COMMENTS = re.compile(
    r'"""[\s\S]*?"""|' r"'''[\s\S]*?'''|" r'"(?:[^"\\\n]|\\.)*+"?|' r"'[^'\n]*+'|#.*"
)
_QUOTES = "“”‘’「」『』＂＇"
_LOOKALIKES = {"。": ".", "、": ",", "【": "[", "】": "]", "−": "-", "–": "-", "—": "-"}
_VALUE = r"=\s*+([^\s\[\]{},=]++)"


def causes_of(text: str, error: str, is_json: bool) -> list[tuple[int | None, str]]:
    """The parser stops at its first trouble. Slips on other lines are found by looking."""
    language = "JSON" if is_json else "TOML"
    code = _STRINGS_AND_COMMENTS.sub(
        lambda found: '""' * (found[0][0] != "#") + "\n" * found[0].count("\n"), text
    )
    slips: dict[int | None, str] = {}
    for number, line in enumerate(code.split("\n"), 1):
        if len(slips) < _MOST_CAUSES and (slip := _slip(line, is_json)):
            slips[number] = slip
    place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", error)
    stop = int(place[1] or text.rstrip().count("\n") + 1) if place else None
    if (byte := re.search(r"\(byte (\d+)\)", error)) and "\n" in text.strip():
        stop = text.encode().count(b"\n", 0, int(byte[1])) + 1
    if stop not in slips and (stop or not slips):
        slips[stop] = _plainly(error.replace(place[0], "") if place else error)
    return [(line, f"not valid {language}: {slips[line]}") for line in sorted(slips, key=lambda n: n or 0)]


def _slip(code: str, is_json: bool) -> str | None:
    if quote := next((each for each in code if each in _QUOTES), None):
        return f'{quote} is a Chinese or curly quotation mark; type the straight " in its place'
    for each in dict.fromkeys(code):
        plain = _LOOKALIKES.get(each) or unicodedata.normalize("NFKC", each)
        if plain != each and plain == " ":
            return "it holds a full-width or no-break space; type an ordinary space in its place"
        if plain != each and plain.isascii():
            return f"{each} is a full-width or typographic character; type {plain} in its place"
    if code.startswith("```"):
        return "remove the ``` line, which was copied with the text"
    if is_json:
        return None
    if "\r" in code.rstrip():
        return "its lines end in a lone CR, as on old Macs; save it with LF or CRLF line endings"
    if "//" in code or code.lstrip().startswith(";"):
        return "a comment begins with #"
    if re.fullmatch(r"\s*+[\w.]++\s*+=\s*+", code):
        return "the value is missing after ="
    for value in re.findall(_VALUE, code):
        if unit := re.fullmatch(r"(-?\d[\d.]{0,20})(%|[a-df-z]++|[^\x00-\x7f]++)", value):
            return f"a number has no unit: leave out the {unit[2][:20]}, and count in the field's own unit"
        if value.lower() in ("true", "false", "yes", "no") and value not in ("true", "false"):
            return f"write true or false, in lower case, in place of {value}"
        if value[0].isalpha() and value not in ("true", "false", "inf", "nan"):
            return f'text needs quotation marks, as in "{value[:40]}"'
    if re.match(r"\s*+[\w.]++\s*+=\s*+\d++,\d", code):
        return "a number has no commas: write 1500, or 1.5"
    if re.match(r"\s*+[\w.]++\s*+:", code):
        return "a key is followed by =, not by a colon"
    if not code.isascii():
        return 'a key with Chinese or accented letters needs quotation marks, as in "名字"'
    return None


def _plainly(error: str) -> str:
    if error.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return f"this key or table is given twice ({error[:120]})"
    if error.startswith(("Illegal character '\\n'", "Unterminated string")):
        return 'a quotation mark is never closed; end the text with a straight ", not a Chinese or curly one'
    return error[:200]
