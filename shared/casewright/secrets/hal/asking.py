"""What a player typed: its words with their typos mended, its shape, and whom its pronouns mean."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from casewright.secrets.hal.bank import QuestionBank, runs_of
from casewright.secrets.hal.persons import fits, is_owner
from casewright.secrets.hal.vocabulary import Gender, Phrase, Word

_SHORTEST_MENDED = 4
# Below this length, one changed letter too often makes another real word: "lover" and "loser".
_SHORTEST_WITH_A_WRONG_LETTER = 6
_SHORTEST_WITH_TWO_TYPOS = 9
_KEYWORDS_IN_A_ROW = 5
_KEYWORDS_ALONE = 3
# How many earlier lines are searched for the person last named.
_REMEMBERED_LINES = 24


@dataclass(frozen=True)
class Asking:
    words: tuple[Word, ...]
    # Each run of words, with the places that it covers once articles are left out.
    phrases: Mapping[Phrase, frozenset[int]]
    # The words that mean something, by those places.
    content: Mapping[int, Word]
    # The places of the words that belong to the card's story.
    story_places: frozenset[int]
    # What was said of the person or thing that a pronoun points back to.
    referred: frozenset[Phrase]
    # What was typed or answered just before.
    last_line: tuple[Word, ...]
    subject: str | None
    has_pronoun_for_another: bool
    # It has a "he" or "she" that fits neither the card's character nor anybody whom it names.
    points_to_another: bool
    # As "Did the maid hide it?" does.
    ends_with_thing_pronoun: bool
    is_negative: bool
    # It begins with "why" or the like.
    is_open: bool
    # "Is A B?" asks the same as "Is B A?"
    is_reversible: bool
    is_sentence: bool
    is_keyword_list: bool


def mended_words(bank: QuestionBank, text: str) -> list[Word]:
    return [_mended(bank, word) for word in bank.vocabulary.words(text)]


def read_asking(bank: QuestionBank, words: Sequence[Word], conversation: Sequence[str]) -> Asking:
    vocabulary = bank.vocabulary
    kept = vocabulary.without_articles(words)
    places: dict[Phrase, set[int]] = defaultdict(set)
    for phrase, place in runs_of([word.stem for word in kept]):
        places[phrase].update(place)
    content = {
        place: word
        for place, word in enumerate(kept)
        if vocabulary.is_content(word) and not bank.is_character(word)
    }
    first = words[0].text if words else ""
    is_sentence = first in bank.first_words or any(word.text in vocabulary.small_words for word in words)
    is_sentence = is_sentence and any(_is_verb_or_subject(bank, word) for word in words)
    is_bare_list = not is_sentence and len(content) >= _KEYWORDS_ALONE
    return Asking(
        words=tuple(words),
        phrases={phrase: frozenset(covered) for phrase, covered in places.items()},
        content=content,
        story_places=frozenset().union(*(places[phrase] for phrase in places.keys() & bank.story_phrases)),
        referred=_referred(bank, words, conversation[-_REMEMBERED_LINES:]),
        last_line=vocabulary.words(conversation[-1]) if conversation else (),
        subject=bank.subject_of(words),
        has_pronoun_for_another=any(map(bank.is_pronoun_for_another, words)),
        points_to_another=_points_to_another(bank, words),
        ends_with_thing_pronoun=bool(words) and words[-1].text in vocabulary.thing_pronouns,
        is_negative=any(word.text in vocabulary.negations for word in words),
        is_open=first in vocabulary.open_question_words,
        is_reversible=first in vocabulary.linking_verbs,
        is_sentence=is_sentence,
        is_keyword_list=is_bare_list or _longest_keyword_run(bank, words) >= _KEYWORDS_IN_A_ROW,
    )


def _is_verb_or_subject(bank: QuestionBank, word: Word) -> bool:
    vocabulary = bank.vocabulary
    return (
        word.text in vocabulary.openers
        or word.text in vocabulary.person_pronouns
        or word.text in vocabulary.articles
        or word.text in bank.first_words
        or bank.is_character(word)
    )


def _longest_keyword_run(bank: QuestionBank, words: Sequence[Word]) -> int:
    def is_keyword(word: Word) -> bool:
        return word.stem in bank.idea_stems and bank.vocabulary.is_content(word)

    return max((len(list(run)) for is_key, run in groupby(words, is_keyword) if is_key), default=0)


def _mended(bank: QuestionBank, word: Word) -> Word:
    if word.stem in bank.stems or not word.text.isalpha():
        return word
    if spelling := _nearest(word.text, bank.spellings):
        return word._replace(text=spelling, stem=bank.vocabulary.stem(spelling))
    # The card may have the word only in another form: "poisned" for "poison".
    if word.stem != word.text and (stem := _nearest(word.stem, sorted(bank.idea_stems))):
        return word._replace(text=stem, stem=stem)
    return word


def _nearest(typed: str, known: Sequence[str]) -> str | None:
    most = 2 if len(typed) >= _SHORTEST_WITH_TWO_TYPOS else 1
    near = process.extract(typed, known, scorer=OSA.distance, score_cutoff=most, limit=None)
    return next((word for word, _, _ in near if _is_likely_typo(typed, word)), None)


def _is_likely_typo(typed: str, meant: str) -> bool:
    if sorted(typed) == sorted(meant):
        return len(typed) > 2
    if min(len(typed), len(meant)) < _SHORTEST_MENDED or typed[0] != meant[0]:
        return False
    if len(typed) >= _SHORTEST_WITH_A_WRONG_LETTER:
        return True
    return len(typed) != len(meant) and typed[-1] == meant[-1]


def _points_to_another(bank: QuestionBank, words: Sequence[Word]) -> bool:
    for place, word in enumerate(words):
        # In "Is her grave empty?", the grave is what is asked about.
        if bank.is_pronoun_for_another(word) and not is_owner(bank, words, place):
            gender = bank.vocabulary.person_pronouns[word.text]
            return not any(fits(bank, earlier.stem, gender) for earlier in words[:place])
    return False


def _referred(bank: QuestionBank, words: Sequence[Word], conversation: Sequence[str]) -> frozenset[Phrase]:
    """Only people, and what is in sight, are pointed back to. What was guessed of them is not."""
    vocabulary = bank.vocabulary
    genders = {
        vocabulary.person_pronouns[word.text] for word in words if word.text in vocabulary.person_pronouns
    }
    referred: set[Phrase] = set()
    for gender in genders:
        named = bank.phrases_in(_last_naming(bank, gender, conversation))
        referred.update(phrase for phrase in named if fits(bank, phrase[-1], gender))
    may_mean_a_thing = "either" in genders or any(word.text in vocabulary.thing_pronouns for word in words)
    if may_mean_a_thing and conversation:
        named = bank.phrases_in(conversation[-1:])
        referred.update(phrase for phrase in named if len(phrase) == 1 and fits(bank, phrase[0], "either"))
        referred.update(named & bank.in_sight)
        if subject := bank.subject_of(vocabulary.words(conversation[-1])):
            referred.add((subject,))
    return frozenset(referred)


def _last_naming(bank: QuestionBank, gender: Gender, conversation: Sequence[str]) -> list[str]:
    """The last line that named a person whom the pronoun fits, and the later ones with a mere "someone"."""
    lines = []
    for line in reversed(conversation):
        words = bank.vocabulary.words(line)
        people = [word for word in words if fits(bank, word.stem, gender)]
        if people:
            lines.append(line)
        if any(map(bank.vocabulary.is_content, people)):
            break
        # The character was named since.
        if gender == bank.gender and any(map(bank.may_be_character, words)):
            break
    return lines
