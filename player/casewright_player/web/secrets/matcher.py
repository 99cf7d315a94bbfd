"""The tables of the computer's HAL: a language's words, and a card's questions as Python has read them."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from casewright.model.node import JsonObject
from casewright.model.secrets import SecretsCase
from casewright.secrets.hal.bank import QuestionBank, Wording, built_in_spellings, question_bank
from casewright.secrets.hal.vocabulary import Vocabulary, vocabulary_data, vocabulary_of

_WORD_CLASSES = (
    "articles",
    "openers",
    "past_openers",
    "linking_verbs",
    "open_question_words",
    "negations",
    "conjunctions",
    "possessives",
    "thing_pronouns",
    "small_words",
    "light_stems",
)
_END_OF_CASED_LETTERS = 0x20000


def vocabulary_tables(language: str) -> JsonObject:
    """Words are keys in lists of pairs, since JavaScript's objects give "constructor" a meaning."""
    vocabulary = vocabulary_of(language)
    data = vocabulary_data(language)
    return {
        "classes": {name: sorted(getattr(vocabulary, name)) for name in _WORD_CLASSES},
        "contractions": list(data["contractions"].items()),
        "personPronouns": list(vocabulary.person_pronouns.items()),
        "people": list(vocabulary.people.items()),
        "synonyms": _phrase_groups(vocabulary.synonyms, vocabulary),
        "opposites": _phrase_groups(vocabulary.opposites, vocabulary),
        "spellings": _with_stems(built_in_spellings(vocabulary), vocabulary),
        "irregular": _with_stems(" ".join(data["irregular"]).split(), vocabulary),
        "stemmer": stemmer_rules(data["stemmer"]),
        "beforeStemming": data["before_stemming"],
        "afterStemming": data["after_stemming"],
        "verbFirst": data["verb_first"],
        "folded": _folded_letters(),
    }


def stemmer_rules(name: str) -> JsonObject:
    text = (Path(__file__).with_name("stemmers") / f"{name}.json").read_text(encoding="utf-8")
    rules: JsonObject = json.loads(text.replace("{v}", json.loads(text)["vowels"]))
    return rules


def bank_tables(case: SecretsCase) -> JsonObject:
    bank = question_bank(case)
    vocabulary = bank.vocabulary
    # The bank may have been built for an equal card, whose questions are other objects.
    places = {question: place for place, question in enumerate(case.questions)}
    return {
        "wordings": [_wording(each, places[each.question]) for each in bank.wordings],
        "name": bank.name,
        "gender": bank.gender,
        "nameStems": [word.stem for word in vocabulary.words(case.name) if bank.is_character(word)],
        "synonyms": _phrase_groups(case.synonyms, vocabulary),
        "inSight": sorted(map(" ".join, bank.in_sight)),
        "spellings": _with_stems(_own_spellings(bank), vocabulary),
    }


def _wording(wording: Wording, question: int) -> JsonObject:
    table: JsonObject = {
        "question": question,
        "text": wording.text,
        "ideas": [idea.text for idea in wording.ideas],
        "otherWords": [idea.text for idea in wording.other_words],
        "isNegative": wording.is_negative,
        "subject": wording.subject,
    }
    # Few wordings have any, and the page has thousands.
    if wording.implied:
        table["implied"] = [sorted(map(" ".join, phrases)) for phrases in wording.implied]
    return table


def _phrase_groups(groups: Iterable[Sequence[str]], vocabulary: Vocabulary) -> list[list[str]]:
    return [[" ".join(phrase) for phrase in map(vocabulary.phrase, group) if phrase] for group in groups]


def _with_stems(spellings: Iterable[str], vocabulary: Vocabulary) -> list[tuple[str, str]]:
    return [(spelling, vocabulary.stem(spelling)) for spelling in spellings]


def _own_spellings(bank: QuestionBank) -> list[str]:
    """A bank's spellings end with those built-in ones that it lacks, which the page holds only once."""
    spellings = list(bank.spellings)
    for built_in in reversed(built_in_spellings(bank.vocabulary)):
        if spellings[-1:] == [built_in]:
            spellings.pop()
    return spellings


def _folded_letters() -> dict[int, list[int]]:
    """Where `casefold` is not `lower`. As code points, or the page's fonts would take in these letters."""
    letters = map(chr, range(_END_OF_CASED_LETTERS))
    return {ord(each): list(map(ord, each.casefold())) for each in letters if each.casefold() != each.lower()}
