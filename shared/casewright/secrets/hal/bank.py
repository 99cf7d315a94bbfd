"""A card's questions, indexed for matching."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from casewright.model.questions import Question
from casewright.model.secrets import SecretsCase
from casewright.secrets.hal.marks import parts_of, unmarked
from casewright.secrets.hal.vocabulary import Gender, Phrase, Vocabulary, Word, vocabulary_of

LONGEST_PHRASE = 6
# Stands for the card's character, whether named or meant by a pronoun.
CHARACTER = "<character>"

_Groups = dict[Phrase, set[Phrase]]


@dataclass(frozen=True)
class Idea:
    text: str
    phrase: Phrase
    # Its own phrase, and its synonyms.
    phrases: frozenset[Phrase]
    opposites: frozenset[Phrase]


@dataclass(frozen=True)
class Wording:
    question: Question
    # As players read it.
    text: str
    words: tuple[Word, ...]
    ideas: tuple[Idea, ...]
    # The words that mean something, and are not marked.
    other_words: tuple[Idea, ...]
    # For each purpose, time or the like that its unmarked small words bring in, the ways to type it.
    implied: tuple[frozenset[Phrase], ...]
    is_negative: bool
    subject: str | None


class QuestionBank:
    def __init__(self, case: SecretsCase, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.name = case.name
        self._common_synonyms, self._opposites = _built_in_groups(vocabulary)
        self._own_synonyms = _grouped(case.synonyms, vocabulary)
        self._ideas: dict[str, Idea] = {}
        texts = [(each, text) for each in case.questions for text in wordings_of(each, case.language)]
        self.gender = self._character_gender(text for _, text in texts)
        self._name_stems = {word.stem for word in vocabulary.words(case.name) if vocabulary.is_content(word)}
        self.wordings = [self._wording(question, text) for question, text in texts]
        self._places = self._wording_places()
        self.idea_stems = {
            stem for each in self.wordings for idea in each.ideas for stem in self._stems(idea)
        }
        # What the card's true answers speak of.
        self.story_phrases = frozenset(
            phrase
            for each in self.wordings
            if each.question.answer == "yes"
            for idea in each.ideas
            for phrase in idea.phrases
        )
        self.first_words = {each.words[0].text for each in self.wordings if each.words}
        shown = [case.name, *(secret.element for secret in case.secrets), *case.in_sight]
        self.in_sight = self.phrases_in(shown)
        self.spellings = self._spellings([*shown, *(text for _, text in texts)], case.synonyms)
        self.stems = set(map(vocabulary.stem, self.spellings))

    def idea(self, text: str) -> Idea:
        if text not in self._ideas:
            phrase = self.vocabulary.phrase(text)
            # A card's own synonyms have no part in this, or its "safe" would be the opposite of "danger".
            opposites = set(self._opposites.get(phrase, ()))
            opposites.update(*(self._common_synonyms.get(other, ()) for other in tuple(opposites)))
            # A compound may be typed as one word.
            joined = self.vocabulary.phrase("".join(word.text for word in self.vocabulary.words(text)))
            phrases = self._alike(phrase) | {joined}
            self._ideas[text] = Idea(text, phrase, frozenset(phrases), frozenset(opposites - phrases))
        return self._ideas[text]

    def wordings_near(self, words: Sequence[Word], phrases: Iterable[Phrase]) -> list[Wording]:
        """Those that share a key idea with the phrases, or have these very words."""
        keys = (tuple(word.text for word in words), *phrases)
        places = {place for key in keys for place in self._places.get(key, ())}
        return [self.wordings[place] for place in sorted(places)]

    def phrases_in(self, texts: Iterable[str]) -> frozenset[Phrase]:
        return frozenset().union(*(_phrases_of(text, self.vocabulary) for text in texts))

    def is_character(self, word: Word) -> bool:
        return word.stem in self._name_stems

    def may_be_character(self, word: Word) -> bool:
        gender = self.vocabulary.person_pronouns.get(word.text)
        return self.is_character(word) or (gender is not None and gender == self.gender)

    def is_pronoun_for_another(self, word: Word) -> bool:
        gender = self.vocabulary.person_pronouns.get(word.text)
        return self.gender is not None and gender not in (None, "either", self.gender)

    def person_gender(self, word: Word) -> Gender | None:
        """None for a thing. The card's synonyms can make a person of any word, such as a name."""
        people = self.vocabulary.people
        if word.stem in people:
            return people[word.stem]
        alike = sorted(self._own_synonyms.get((word.stem,), ()))
        return next((people[phrase[0]] for phrase in alike if len(phrase) == 1 and phrase[0] in people), None)

    def subject_of(self, words: Sequence[Word]) -> str | None:
        """The stem of the first thing named. An owner, as in "her son", is passed over."""
        opens_with_verb = self.vocabulary.is_verb_first and len(words) > 1
        if opens_with_verb and self.vocabulary.is_content(words[0]) and not self.is_character(words[0]):
            words = words[1:]
        for word in words:
            if word.is_possessive or word.text in self.vocabulary.possessives:
                continue
            if self.may_be_character(word):
                return CHARACTER
            if word.text in self.vocabulary.person_pronouns or word.text in self.vocabulary.thing_pronouns:
                return None
            if self.vocabulary.is_content(word):
                return word.stem
        return None

    def _wording(self, question: Question, text: str) -> Wording:
        vocabulary = self.vocabulary
        marked = []
        plain: list[Idea] = []
        plain_phrases: set[Phrase] = set()
        for part in parts_of(text):
            if part.is_idea and vocabulary.phrase(part.text):
                marked.append(self.idea(part.text))
            else:
                meaningful = filter(vocabulary.is_content, vocabulary.words(part.text))
                plain += (self.idea(word.text) for word in meaningful if not self.is_character(word))
                plain_phrases |= _phrases_of(part.text, vocabulary)
        words = vocabulary.words(unmarked(text))
        return Wording(
            question=question,
            text=unmarked(text),
            words=words,
            # With nothing marked, every word that means something is a key idea.
            ideas=tuple(marked or plain),
            other_words=tuple(plain) if marked else (),
            implied=tuple(each.typed for each in vocabulary.telling_words if each.written & plain_phrases),
            is_negative=any(word.text in vocabulary.negations for word in words),
            subject=self.subject_of(words),
        )

    def _wording_places(self) -> dict[Phrase, list[int]]:
        places: dict[Phrase, list[int]] = defaultdict(list)
        for place, wording in enumerate(self.wordings):
            places[tuple(word.text for word in wording.words)].append(place)
            for idea in wording.ideas:
                for phrase in idea.phrases | idea.opposites:
                    places[phrase].append(place)
        return places

    def _alike(self, phrase: Phrase) -> set[Phrase]:
        """Synonyms of synonyms do not count, or "safe" would lead from "vault" to "unharmed"."""
        return {phrase, *self._own_synonyms.get(phrase, ()), *self._common_synonyms.get(phrase, ())}

    def _character_gender(self, wordings: Iterable[str]) -> Gender | None:
        """Authors keep pronouns for the character, and name everyone else."""
        pronouns = self.vocabulary.person_pronouns
        words = (word.text for text in wordings for word in self.vocabulary.words(text))
        uses = Counter(pronouns[word] for word in words if word in pronouns)
        return uses.most_common(1)[0][0] if uses else None

    def _spellings(self, texts: list[str], synonyms: Iterable[Sequence[str]]) -> list[str]:
        """The card's own words come first, so that a typo is read as one of them if it can be."""
        vocabulary = self.vocabulary
        own = vocabulary.words(" ".join([*texts, *map(" ".join, synonyms)]))
        return list(dict.fromkeys([*(word.text for word in own), *built_in_spellings(vocabulary)]))

    @staticmethod
    def _stems(idea: Idea) -> Iterator[str]:
        return (phrase[0] for phrase in idea.phrases if len(phrase) == 1)


def question_bank(case: SecretsCase) -> QuestionBank:
    return _question_bank(case, case.language)


# Cards that differ only in their language are equal.
@lru_cache(maxsize=8)
def _question_bank(case: SecretsCase, language: str) -> QuestionBank:
    return QuestionBank(case, vocabulary_of(language))


def wordings_of(question: Question, language: str) -> tuple[str, ...]:
    built_in = vocabulary_of(language).generic_questions.get(question.generic or "", ())
    return tuple(text for text in (*question.wordings, *built_in) if text.strip())


def runs_of(stems: Sequence[str]) -> Iterator[tuple[Phrase, range]]:
    """Every short run of words, with its place."""
    for start in range(len(stems)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(stems)) + 1):
            yield tuple(stems[start:end]), range(start, end)


# Each reply reads the earlier answers again.
@lru_cache(maxsize=1_000)
def _phrases_of(text: str, vocabulary: Vocabulary) -> frozenset[Phrase]:
    return frozenset(phrase for phrase, _ in runs_of(vocabulary.phrase(text)))


def _grouped(groups: Iterable[Sequence[str]], vocabulary: Vocabulary) -> _Groups:
    alike: _Groups = defaultdict(set)
    for group in groups:
        phrases = set(filter(None, map(vocabulary.phrase, group)))
        for phrase in phrases:
            alike[phrase] |= phrases - {phrase}
    return alike


@cache
def _built_in_groups(vocabulary: Vocabulary) -> tuple[_Groups, _Groups]:
    return _grouped(vocabulary.synonyms, vocabulary), _grouped(vocabulary.opposites, vocabulary)


@cache
def built_in_spellings(vocabulary: Vocabulary) -> list[str]:
    groups = map(" ".join, (*vocabulary.synonyms, *vocabulary.opposites))
    words = {word.text for word in vocabulary.words(" ".join(groups))}
    return sorted(words | vocabulary.small_words | vocabulary.light_stems | vocabulary.people.keys())
