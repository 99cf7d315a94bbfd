"""HAL's reply to typed text: an answer, up to three offers, or nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from casewright.model.secrets import SecretsCase
from casewright.secrets.hal.asking import Asking, mended_words, read_asking
from casewright.secrets.hal.bank import CHARACTER, QuestionBank, Wording, question_bank
from casewright.secrets.hal.matching import Closeness, Match, closeness, match_wording
from casewright.secrets.hal.persons import has_doubtful_pronoun
from casewright.secrets.hal.progress import Progress, Worded, answer_to
from casewright.secrets.hal.vocabulary import Phrase, Word

MOST_OFFERS = 3
LONGEST_QUESTION = 300
_MOST_WORDS = 40
# Two different questions whose distances are nearer than this are both offered.
_TIE = 0.15
# An offer that is this much farther than the nearest only distracts.
_OFFER_SPREAD = 1.5

ReplyKind = Literal["answer", "offers", "nothing", "not-yes-no", "keywords", "too-long"]


@dataclass(frozen=True)
class Reply:
    kind: ReplyKind
    answered: Worded | None = None
    offers: tuple[Worded, ...] = ()


@dataclass(frozen=True)
class Candidate:
    match: Match
    closeness: Closeness

    @property
    def worded(self) -> Worded:
        return Worded(self.match.wording.question.id, self.match.wording.text)


def reply_to(case: SecretsCase, text: str, progress: Progress) -> Reply:
    bank = question_bank(case)
    if len(text) > LONGEST_QUESTION or len(bank.vocabulary.words(text)) > _MOST_WORDS:
        return Reply("too-long")
    asking = read_asking(bank, mended_words(bank, text), progress.conversation)
    known = _known(case, bank, progress)
    found = _usable(bank, asking, known, progress)
    is_word_for_word = bool(found) and found[0].match.is_word_for_word
    if asking.is_keyword_list and not is_word_for_word:
        return Reply("keywords")
    earned = [each for each in found if _is_new_and_decisive(each, progress)]
    if _is_certain(found) and not _would_hide(found[0], earned, progress):
        if _is_person_in_doubt(bank, asking, found[0].match):
            return Reply("offers", offers=_readings(bank, asking, found))
        return Reply("answer", answered=found[0].worded)

    found = [each for each in found if not each.match.implies_more]
    close = found[:1] + [each for each in found[1:] if _is_worth_adding(each.match, found[0].match, asking)]
    offers = _offers_for_halves(bank, asking, known, progress)
    offers += (each.worded for each in (*close[:1], *earned, *close[1:]))
    first_by_question = {offer.question: offer for offer in reversed(offers)}
    distinct = [offer for offer in dict.fromkeys(offers) if first_by_question[offer.question] == offer]
    if distinct:
        return Reply("offers", offers=tuple(distinct[:MOST_OFFERS]))
    return Reply("not-yes-no" if asking.is_open else "nothing")


def candidates_for(case: SecretsCase, text: str, progress: Progress) -> list[Candidate]:
    """Every wording that shares an idea with the text, nearest first. For the author: it spoils the card."""
    bank = question_bank(case)
    words = mended_words(bank, text[:LONGEST_QUESTION])
    asking = read_asking(bank, words, progress.conversation)
    wordings = bank.wordings_near(asking.words, asking.phrases)
    return _candidates(bank, asking, wordings, _known(case, bank, progress), progress)


def _candidates(
    bank: QuestionBank,
    asking: Asking,
    wordings: Iterable[Wording],
    known: frozenset[Phrase],
    progress: Progress,
) -> list[Candidate]:
    answered = progress.answered_ids
    found = []
    for wording in wordings:
        question = wording.question
        if answer_to(question, yes_no_only=progress.yes_no_only) and (
            match := match_wording(bank, asking, wording)
        ):
            is_unlocked = answered.issuperset(question.after)
            found.append(Candidate(match, closeness(match, asking, known, is_unlocked=is_unlocked)))
    return sorted(found, key=lambda candidate: candidate.match.distance)


def _usable(
    bank: QuestionBank, asking: Asking, known: frozenset[Phrase], progress: Progress
) -> list[Candidate]:
    """The nearest wording of each question that may be answered or offered."""
    wordings = _within_reach(bank, asking, known)
    candidates = _candidates(bank, asking, wordings, known, progress)
    best: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda candidate: candidate.closeness != "same"):
        if candidate.closeness in ("same", "near"):
            best.setdefault(candidate.match.wording.question.id, candidate)
    return list(best.values())


def _within_reach(bank: QuestionBank, asking: Asking, known: frozenset[Phrase]) -> Iterator[Wording]:
    """Most wordings lack too many ideas, or an unknown one, and that is quicker to see than to match them."""
    said = asking.referred.union(asking.phrases)
    spelling = [word.text for word in asking.words]
    for wording in bank.wordings_near(asking.words, asking.phrases):
        unsaid = [
            idea.phrases
            for idea in wording.ideas
            if said.isdisjoint(idea.phrases) and said.isdisjoint(idea.opposites)
        ]
        is_near = 2 * len(unsaid) <= len(wording.ideas) and not any(map(known.isdisjoint, unsaid))
        if is_near or [word.text for word in wording.words] == spelling:
            yield wording


def _is_certain(found: Sequence[Candidate]) -> bool:
    same = [candidate.match.distance for candidate in found if candidate.closeness == "same"]
    return len(same) == 1 or (len(same) > 1 and same[1] - same[0] > _TIE)


def _is_person_in_doubt(bank: QuestionBank, asking: Asking, match: Match) -> bool:
    """Whether the answer might be about somebody else than the player's "he" or "she"."""
    if has_doubtful_pronoun(bank, asking.words, asking.last_line):
        return True
    # "Is she dead?" is not "Has anyone died?".
    is_of_character = any(map(bank.may_be_character, match.wording.words))
    return asking.subject == CHARACTER and not match.referred and not is_of_character


def _readings(bank: QuestionBank, asking: Asking, found: Sequence[Candidate]) -> tuple[Worded, ...]:
    """The nearest question, and the same one about the person last named."""
    others = [each for each in found[1:] if _is_other_reading(asking, each)]
    return tuple(_saying_who(bank, each) for each in (found[0], *others[:1]))


def _is_other_reading(asking: Asking, candidate: Candidate) -> bool:
    match = candidate.match
    is_same = candidate.closeness == "same" and asking.subject == CHARACTER
    return is_same and bool(match.referred) and not match.wording.question.decisive


def _saying_who(bank: QuestionBank, candidate: Candidate) -> Worded:
    """To offer "Is she dead?" for "Is she dead?" would settle nothing."""
    words = candidate.match.wording.words
    worded = candidate.worded
    if candidate.match.referred or any(map(bank.is_pronoun_for_another, words)):
        return worded
    if any(map(bank.may_be_character, words)) and not any(map(bank.is_character, words)):
        return Worded(worded.question, f"{worded.text} ({bank.name})")
    return worded


def _is_worth_adding(match: Match, nearest: Match, asking: Asking) -> bool:
    """A further offer must not bring in an idea needlessly, nor rest on a scrap of what was typed."""
    if match.missing and not (nearest.missing or nearest.extra_words or nearest.has_other_subject):
        return False
    refers_further = len(match.referred) > len(nearest.referred) and not asking.has_pronoun_for_another
    # It would trade a typed word, which the nearest has, for an idea of its own.
    if (match.missing or refers_further) and match.left_over > nearest.left_over:
        return False
    # The nearest does as well without taking the pronoun for somebody else.
    is_nearest_sound = not nearest.missing and not nearest.has_other_subject
    is_needless = refers_further and is_nearest_sound and match.left_over == nearest.left_over
    if is_needless and (match.left_over > 1 or match.wording.question.decisive):
        return False
    if match.left_over > len(match.typed) + len(match.referred):
        return False
    return match.distance <= nearest.distance + _OFFER_SPREAD


def _is_new_and_decisive(candidate: Candidate, progress: Progress) -> bool:
    match = candidate.match
    question = match.wording.question
    is_whole = not match.missing and not match.referred and not match.has_other_subject
    return question.decisive and is_whole and question.id not in progress.answered_ids


def _would_hide(nearest: Candidate, earned: Sequence[Candidate], progress: Progress) -> bool:
    """A theory may hold two decisive questions. Asked again, it must bring up the second."""
    return bool(earned) and nearest.match.wording.question.id in progress.answered_ids


def _offers_for_halves(
    bank: QuestionBank, asking: Asking, known: frozenset[Phrase], progress: Progress
) -> list[Worded]:
    """Two questions in one, such as "Is the hat his, and is the tea poisoned?", get an offer for each."""
    joints = [place for place, word in enumerate(asking.words) if word.text in bank.vocabulary.conjunctions]
    if len(joints) not in (1, 2):
        return []
    offers = []
    for half in _cut_at(asking.words, joints):
        conversation = (*progress.conversation, " ".join(word.text for word in asking.words[: joints[0]]))
        found = _usable(bank, read_asking(bank, half, conversation), known, progress)
        nearest = [each for each in found if not each.match.implies_more][:1]
        offers += [each.worded for each in nearest if not each.match.missing and not each.match.extra_words]
    return offers


def _cut_at(words: Sequence[Word], joints: list[int]) -> list[Sequence[Word]]:
    starts = [0, *(joint + 1 for joint in joints)]
    return [words[start:end] for start, end in zip(starts, [*joints, len(words)], strict=True)]


def _known(case: SecretsCase, bank: QuestionBank, progress: Progress) -> frozenset[Phrase]:
    """What players have seen or learned. A guess that met a no has taught them nothing of its ideas."""
    confirmed = {question.id for question in case.questions if question.answer in ("yes", "not-exactly")}
    texts = [worded.text for worded in progress.answered if worded.question in confirmed]
    texts += (secret.clue for secret in case.secrets if secret.id in progress.clues)
    texts += (secret.secret for secret in case.secrets if secret.id in progress.revealed)
    return bank.in_sight | bank.phrases_in(texts)
