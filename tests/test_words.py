import json
import re
from typing import get_args

import pytest

from sixtysix import Rules
from sixtysix.bots.levels import LEVELS
from sixtysix.engine.rules import OPTIONS, PRESETS
from sixtysix.engine.scoring import Grade, Reason
from sixtysix.table.rulebook import describe
from tests.deals import ROOT


def flattened(words, prefix):
    if isinstance(words, str):
        return {prefix: words}
    return {
        key: text
        for name, inner in words.items()
        for key, text in flattened(inner, f"{prefix}.{name}").items()
    }


def words_of(language):
    files = (ROOT / "web" / "locales" / language).glob("*.json")
    return {
        key: text
        for file in files
        for key, text in flattened(json.loads(file.read_text()), file.stem).items()
    }


ENGLISH = words_of("en")
SCRIPTS = "".join(path.read_text() for path in (ROOT / "web" / "js").rglob("*.js"))


def missing(keys):
    return {key for key in keys if key not in ENGLISH and f"{key}.other" not in ENGLISH}


@pytest.mark.parametrize("language", ["de", "bg"])
def test_every_string_is_translated_with_the_same_placeholders(language):
    def shape(words):
        return {
            key: set(re.findall(r"\{\w+\}", text)) for key, text in words.items() if text.strip()
        }

    assert shape(words_of(language)) == shape(ENGLISH)


def test_every_key_in_the_scripts_has_words():
    areas = "|".join({key.partition(".")[0] for key in ENGLISH})
    keys = set(re.findall(rf'"((?:{areas})\.[\w.]+)"', SCRIPTS))
    keys |= {f"friends.trouble.{code}" for code in re.findall(r'new Trouble\("(\w+)"', SCRIPTS)}
    keys |= {f"friends.refused.{code}" for code in re.findall(r'new Refusal\("(\w+)"', SCRIPTS)}
    questions = set(re.findall(r'confirmAction\("([\w.]+)"', SCRIPTS))
    keys -= questions
    keys |= {f"{key}.{part}" for key in questions for part in ("title", "text", "confirm")}
    assert len(keys) > 150
    assert not missing(keys)


def test_every_code_that_python_sends_has_words():
    variants = [Rules.parse({name: value}) for name, values in OPTIONS.items() for value in values]
    lines = [
        code
        for rules in [*variants, *PRESETS.values()]
        for codes in describe(rules)["sections"].values()
        for code in codes
    ]
    reasons = re.findall(r'"code": "(\w+)"', (ROOT / "py/sixtysix/coach/reasons.py").read_text())
    assert not missing(
        [f"rules.line.{code}" for code in lines]
        + [f"rules.option.{name}" for name in OPTIONS]
        + [f"app.preset.{name}" for name in PRESETS]
        + [f"app.level.{name}" for name in LEVELS]
        + [f"coach.reason.{code}" for code in reasons]
        + [f"result.grade.{grade}" for grade in get_args(Grade)]
        + [f"result.short.{reason}" for reason in get_args(Reason)]
        + [f"result.reason.{reason}.player" for reason in get_args(Reason) if reason != "draw"]
    )
