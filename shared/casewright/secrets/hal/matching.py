"""How near one typed question is to one of the author's wordings, and what HAL may do about it."""

from dataclasses import dataclass
from typing import Literal

from casewright.secrets.hal.asking import Asking
from casewright.secrets.hal.bank import CHARACTER, Idea, QuestionBank, Wording
from casewright.secrets.hal.persons import is_about_another
from casewright.secrets.hal.vocabulary import Phrase

# The first is answered at once, the second is offered, and the others say why a wording is kept back.
Closeness = Literal["same", "near", "unknown-idea", "locked", "decisive", "far"]


@dataclass(frozen=True)
class Match:
    wording: Wording
    typed: tuple[Idea, ...]
    # How many of them were typed in other words. The player's own words give least away.
    reworded: int
    # The ideas that a pronoun stands for.
    referred: tuple[Idea, ...]
    missing: tuple[Idea, ...]
    # Typed words that the wording lacks. Those that name something in sight are kept apart.
    extra_words: tuple[str, ...]
    extra_in_sight: tuple[str, ...]
    # How many of the extra words have no part in the story. A long theory has few, and a wild guess many.
    stray_words: int
    missing_other_words: int
    # Its small words bring in a purpose, a time or the like that was not typed.
    implies_more: bool
    is_missing_in_sight: bool
    is_typed_in_sight: bool
    # One is negative and the other is not, or one has the opposite of the other's word.
    is_flipped: bool
    has_other_subject: bool
    # "Was she a thief?" and "Is she a thief?" may have different answers.
    has_other_tense: bool
    is_word_for_word: bool

    @property
    def left_over(self) -> int:
        return len(self.extra_words) + len(self.extra_in_sight)

    @property
    def distance(self) -> float:
        """Lower is nearer. Of two wordings that fit, the one that uses more of what was typed wins."""
        return (
            1.0 * len(self.missing)
            + 1.0 * len(self.extra_words)
            + 0.4 * len(self.extra_in_sight)
            + 0.2 * self.missing_other_words
            + 0.1 * len(self.referred)
            + 0.02 * self.reworded
            + (0.5 if self.is_flipped else 0.0)
            + (0.6 if self.has_other_subject else 0.0)
            + (0.2 if self.has_other_tense else 0.0)
            + (0.2 if self.implies_more else 0.0)
            - 0.3 * len(self.typed)
            - (10.0 if self.is_word_for_word else 0.0)
        )


def match_wording(bank: QuestionBank, asking: Asking, wording: Wording) -> Match | None:
    """None if they share no key idea, or their pronouns are two people."""
    is_word_for_word = [word.text for word in asking.words] == [word.text for word in wording.words]
    typed_phrases = asking.phrases.keys()
    covered: set[int] = set()
    typed = []
    referred = []
    missing = []
    is_flipped = asking.is_negative != wording.is_negative
    for idea in wording.ideas:
        if found := _unused(asking, idea.phrases & typed_phrases, covered):
            typed.append(idea)
        elif found := _unused(asking, idea.opposites & typed_phrases, covered):
            typed.append(idea)
            is_flipped = True
        elif idea.phrases & asking.referred and idea.phrases.isdisjoint(typed_phrases):
            referred.append(idea)
        else:
            missing.append(idea)
        covered |= found
    if not typed and not is_word_for_word:
        return None
    if asking.points_to_another and is_about_another(bank, wording, asking.last_line):
        return None

    missing_other_words = 0
    for word in wording.other_words:
        found = _unused(asking, word.phrases & typed_phrases, set())
        covered |= found
        if not found and not word.phrases & asking.referred:
            missing_other_words += 1
    # A second word for something that was matched adds nothing: "a thief or a burglar".
    for idea in typed:
        covered.update(*(asking.phrases[phrase] for phrase in idea.phrases & typed_phrases))
    extras = {place: word.text for place, word in asking.content.items() if place not in covered}
    in_sight = [text for text in extras.values() if bank.idea(text).phrases & bank.in_sight]
    unseen = {place: text for place, text in extras.items() if text not in in_sight}
    # "Is he dead?" is not "Has anyone died?".
    drops_a_person = (
        asking.points_to_another and not referred and not any(map(bank.is_pronoun_for_another, wording.words))
    )
    # "Is the guard feeding the bees?" is not "Are the bees being fed?".
    drops_the_subject = any(
        asking.content[place].stem == asking.subject and bank.person_gender(asking.content[place])
        for place in extras
    )
    return Match(
        wording=wording,
        typed=tuple(typed),
        reworded=sum(idea.phrase not in typed_phrases for idea in typed),
        referred=tuple(referred),
        missing=tuple(missing),
        extra_words=tuple(unseen.values()),
        extra_in_sight=tuple(in_sight),
        stray_words=len(unseen.keys() - asking.story_places),
        missing_other_words=missing_other_words,
        implies_more=any(phrases.isdisjoint(typed_phrases) for phrases in wording.implied),
        is_missing_in_sight=all(idea.phrases & bank.in_sight for idea in missing),
        is_typed_in_sight=all(idea.phrases & bank.in_sight for idea in typed),
        is_flipped=is_flipped,
        has_other_subject=drops_a_person or drops_the_subject or _has_other_subject(bank, asking, wording),
        has_other_tense=bank.vocabulary.is_past(asking.words) != bank.vocabulary.is_past(wording.words),
        is_word_for_word=is_word_for_word,
    )


def closeness(match: Match, asking: Asking, known: frozenset[Phrase], *, is_unlocked: bool) -> Closeness:
    """`known` is what players have seen or learned."""
    if match.is_word_for_word:
        return "same"
    if any(not idea.phrases & known for idea in match.missing):
        return "unknown-idea"
    if match.wording.question.decisive and not _has_earned(match, asking):
        return "decisive"
    if _is_same(match, asking):
        return "same"
    if match.implies_more:
        return "unknown-idea"
    if match.missing and not is_unlocked:
        return "locked"
    return "near" if _is_near(match) else "far"


def _is_same(match: Match, asking: Asking) -> bool:
    if match.missing or match.extra_words or match.is_flipped or match.has_other_subject or asking.is_open:
        return False
    # They named one thing, and the wording has another that a pronoun merely might mean.
    if match.extra_in_sight and match.referred:
        return False
    # "Is the guard watching the door?" is not "Did the guard watch her?".
    if match.extra_in_sight and match.has_other_tense:
        return False
    # Each idea past the first makes up for one loose end.
    loose_ends = len(match.extra_in_sight) + match.missing_other_words
    return loose_ends < len(match.typed) + len(match.referred)


def _is_near(match: Match) -> bool:
    shared = len(match.typed) + len(match.referred)
    if match.missing:
        differences = len(match.missing) + match.left_over
        return len(match.missing) <= shared and differences <= 2 * shared - 1
    return match.stray_words <= shared + 1


def _has_earned(match: Match, asking: Asking) -> bool:
    """A decisive question must be the player's own thought: its ideas together, in a sentence."""
    if match.implies_more or not asking.is_sentence or asking.is_open:
        return False
    # "Do they think that he is rich?" is less than "Does he want them to think that he is rich?".
    if match.missing_other_words and match.has_other_subject:
        return False
    if match.referred and match.has_other_subject:
        return False
    if match.referred and match.extra_words and (match.stray_words or len(match.typed) < 2):
        return False
    # "Did her husband cut the rope?" is another theory than "Did she cut the rope?".
    if match.has_other_subject and (match.stray_words or len(match.wording.ideas) == 1):
        return False
    # "Is it his wife?" is no part of every question that names her.
    if len(match.wording.ideas) == 1 and match.wording.subject is None:
        return asking.subject is None and not match.extra_words and not match.extra_in_sight
    # Naming two things in the picture is no theory yet.
    has_another_subject = match.has_other_subject and asking.subject != CHARACTER
    if match.is_typed_in_sight and (match.missing or match.extra_words or has_another_subject):
        return False
    if match.missing:
        # To join what they typed to what they saw or learned would be to solve it for them.
        # Only an "it" may stand for one thing in sight.
        is_nearly_whole = len(match.typed) >= 2 and len(match.missing) == 1 and not match.extra_words
        return is_nearly_whole and match.is_missing_in_sight and asking.ends_with_thing_pronoun
    return match.stray_words <= len(match.typed) + len(match.referred)


def _unused(asking: Asking, phrases: frozenset[Phrase] | set[Phrase], used: set[int]) -> set[int]:
    """The places of the longest phrase that no other idea has taken, so that one word is one idea."""
    for phrase in sorted(phrases, key=lambda phrase: (-len(phrase), phrase)):
        if free := asking.phrases[phrase] - used:
            return set(free)
    return set()


def _has_other_subject(bank: QuestionBank, asking: Asking, wording: Wording) -> bool:
    """ "Did she kill the guide?" has the words of "Did the guide kill her?"."""
    typed = asking.subject
    written = wording.subject
    if written is None or typed == written:
        return False
    if typed is None:
        # A pronoun for somebody else, or for a thing.
        return written == CHARACTER and asking.is_sentence
    if typed == CHARACTER:
        # The pronoun may fit the person last named as well.
        return not bank.idea(written).phrases & asking.referred
    if written == CHARACTER:
        return asking.is_sentence
    is_synonym = any(phrase[0] == typed for phrase in bank.idea(written).phrases)
    return not is_synonym and not asking.is_reversible
