"""Whether a typed "he" or "she" is surely the person whom a wording is about."""

from collections.abc import Sequence

from casewright.secrets.hal.bank import CHARACTER, QuestionBank, Wording
from casewright.secrets.hal.vocabulary import Gender, Word


def has_doubtful_pronoun(bank: QuestionBank, words: Sequence[Word], last_line: Sequence[Word]) -> bool:
    """Whether a "he" or "she" could be more than one person."""
    for place, word in enumerate(words):
        gender = bank.vocabulary.person_pronouns.get(word.text)
        if gender is None or gender == "either":
            continue
        # Whoever is named in this question too is not the one whom its pronoun means.
        spoken_of = _spoken_of(bank, last_line, gender)
        people = {person.stem for person in spoken_of if not _is_among(bank, person, words)}
        if gender == bank.gender:
            # After "Is her mother rich?", the "her" of "Is her son rich?" is still the character.
            goes_on = is_owner(bank, words, place) and any(map(bank.may_be_character, last_line))
            if goes_on or any(map(bank.is_character, words)):
                continue
            people.add(CHARACTER)
        if len(people) > 1:
            return True
    return False


def is_about_another(bank: QuestionBank, wording: Wording, last_line: Sequence[Word]) -> bool:
    """The author's "Is she dead?", which means the wife, is not about the daughter who was just named."""
    pronoun = next(filter(bank.is_pronoun_for_another, wording.words), None)
    if pronoun is None:
        return False
    gender = bank.vocabulary.person_pronouns[pronoun.text]
    named = [word for word in _spoken_of(bank, last_line, gender) if bank.person_gender(word) == gender]
    if not named or any(fits(bank, word.stem, gender) for word in _content(bank, wording.words)):
        return False
    beside = [word for each in bank.wordings if each.question is wording.question for word in each.words]
    if meant := [word for word in _content(bank, beside) if bank.person_gender(word) == gender]:
        return not any(_is_among(bank, person, last_line) for person in meant)
    # The author's pronoun is at least somebody in the story.
    return all((person.stem,) not in bank.story_phrases for person in named)


def is_owner(bank: QuestionBank, words: Sequence[Word], place: int) -> bool:
    return words[place].text in bank.vocabulary.possessives and place + 1 < len(words)


def fits(bank: QuestionBank, stem: str, gender: Gender) -> bool:
    """Whether the word is for a person whom a pronoun of that gender can mean."""
    own = bank.person_gender(Word("", stem))
    return own is not None and (gender == "either" or own in (gender, "either"))


def _spoken_of(bank: QuestionBank, line: Sequence[Word], gender: Gender) -> list[Word]:
    """Its subject, and others who are plainly of that gender. In "Is she a widow?", there is no other."""
    subject = bank.subject_of(line)
    describes = bool(line) and line[0].text in bank.vocabulary.linking_verbs
    people = []
    for word in _content(bank, line):
        is_subject = word.stem == subject and fits(bank, word.stem, gender)
        if is_subject or (not describes and bank.person_gender(word) == gender):
            people.append(word)
    return people


def _content(bank: QuestionBank, words: Sequence[Word]) -> list[Word]:
    return [word for word in words if bank.vocabulary.is_content(word) and not bank.is_character(word)]


def _is_among(bank: QuestionBank, person: Word, words: Sequence[Word]) -> bool:
    return any((word.stem,) in bank.idea(person.text).phrases for word in words)
