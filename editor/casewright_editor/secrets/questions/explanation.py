"""Why HAL replies as it does to a typed question, in the author's terms."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from casewright.model.questions import QuestionId
from casewright.model.secrets import SecretsCase
from casewright.secrets.hal.bank import Idea
from casewright.secrets.hal.matching import Match
from casewright.secrets.hal.progress import Progress, Worded
from casewright.secrets.hal.replies import Candidate, Reply, candidates_for, reply_to
from casewright.translation import tr
from casewright_editor.secrets.questions.wording import answer_text

_MOST_EXPLAINED = 4


@dataclass(frozen=True)
class ExplainedMatch:
    question: QuestionId
    text: str
    reasons: str
    # Players would see it, as the answer or as an offer.
    is_shown: bool


@dataclass(frozen=True)
class Explanation:
    reply: Reply
    verdict: str
    matches: tuple[ExplainedMatch, ...]


def explain(case: SecretsCase, text: str, progress: Progress) -> Explanation:
    reply = reply_to(case, text, progress)
    shown = [reply.answered] if reply.answered else list(reply.offers)
    candidates = [] if reply.kind == "too-long" else candidates_for(case, text, progress)
    candidates.sort(key=lambda each: _place_among(shown, each.worded))
    nearest: dict[QuestionId, ExplainedMatch] = {}
    for candidate in candidates:
        worded = candidate.worded
        if worded.question not in nearest and len(nearest) < _MOST_EXPLAINED:
            is_shown = _place_among(shown, worded) < len(shown)
            outcome = _outcome(candidate, reply, is_shown=is_shown)
            reasons = " ".join((outcome, *_differences(candidate.match)))
            nearest[worded.question] = ExplainedMatch(worded.question, worded.text, reasons, is_shown)
    return Explanation(reply, _verdict(case, reply), tuple(nearest.values()))


def _place_among(shown: Sequence[Worded], worded: Worded) -> int:
    """Past the end if it is not shown. An offer may have the character's name after its wording."""
    for place, each in enumerate(shown):
        if each.question == worded.question and each.text.startswith(worded.text):
            return place
    return len(shown)


def _verdict(case: SecretsCase, reply: Reply) -> str:
    match reply.kind:
        case "answer":
            assert reply.answered is not None
            answers = (each.answer for each in case.questions if each.id == reply.answered.question)
            return tr("HAL answers: {answer}", answer=answer_text(next(answers)))
        case "offers":
            return tr("HAL asks “Do you mean…?”")
        case "nothing":
            return tr("HAL has nothing on that.")
        case "not-yes-no":
            return tr("HAL asks for a yes-or-no question.")
        case "keywords":
            return tr("HAL takes this for a list of keywords.")
        case "too-long":
            return tr("HAL asks for a shorter question.")


def _outcome(candidate: Candidate, reply: Reply, *, is_shown: bool) -> str:
    if is_shown:
        return tr("Answered.") if reply.answered else tr("Offered.")
    match candidate.closeness:
        case "same" | "near":
            return tr("Near, but not chosen.")
        case "unknown-idea":
            return tr("Kept back: it holds an idea that players have not typed, seen or learned.")
        case "locked":
            return tr("Kept back: it is not unlocked yet.")
        case "decisive":
            return tr("Kept back: players must think of a decisive question themselves, as a sentence.")
        case "far":
            return tr("Too different to offer.")


def _differences(match: Match) -> Iterator[str]:
    if match.is_word_for_word:
        yield tr("It is the same, word for word.")
        return
    if match.typed:
        yield tr("Typed: {ideas}.", ideas=_listed(match.typed))
    if match.referred:
        yield tr("Meant by a pronoun: {ideas}.", ideas=_listed(match.referred))
    if match.missing:
        yield tr("Missing: {ideas}.", ideas=_listed(match.missing))
    if extra := (*match.extra_words, *match.extra_in_sight):
        yield tr("Left over: {words}.", words=", ".join(extra))
    if match.is_flipped:
        yield tr("One says the opposite of the other.")
    if match.has_other_subject:
        yield tr("It is about somebody else.")


def _listed(ideas: Iterable[Idea]) -> str:
    return ", ".join(idea.text for idea in ideas)
