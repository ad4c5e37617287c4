"""Writes Chinese in the script that the class reads."""

from tutorbot_language.text import has_chinese, simplified, traditional


def in_script(text: str, script: str) -> str:
    if not has_chinese(text):
        return text
    text = "".join(map(simplified, text))
    return traditional(text) if script == "traditional" else text
