"""Tells English, Mandarin in either script, and Cantonese apart by their characters."""

from tutorbot_language.text import has_chinese, simplified, traditional

# Mandarin text all but never has one of these.
_CANTONESE = "唔嘅咗喺嗰啲佢哋嚟攞睇冇咁噉嘢俾畀嚿乜吖㗎喎啱嘥揾搵冚掟㩒唞"


def detect_language(text: str, own: str = "", cantonese: str = "") -> str:
    """`own` is the writer's, for a text that does not tell. `cantonese` adds characters."""
    if not (characters := "".join(filter(has_chinese, text))):
        return own or "en"
    plain = "".join(map(simplified, characters))
    if not set(map(simplified, _CANTONESE + cantonese)).isdisjoint(plain):
        return "yue"
    is_traditional = plain != characters or (own == "zh-Hant" and traditional(plain) == plain)
    return "zh-Hant" if is_traditional else "zh"
