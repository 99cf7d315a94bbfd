"""What a table shows of its talk with the computer. It holds no question's id, which could tell."""

from dataclasses import dataclass
from typing import assert_never

from casewright.model.secrets import Secret
from casewright.secrets.hal.progress import decisive_questions
from casewright.secrets.play.moves import Answer
from casewright.secrets.play.state import Answered, Remark, SecretsState
from casewright.secrets.play.wording import answer_texts
from casewright.translation import tr, tr_plural


@dataclass(frozen=True)
class LogEntry:
    question: str
    answer: Answer
    # The place of the element that it is about, or None for the story in general.
    element: int | None
    is_decisive: bool


@dataclass(frozen=True)
class DecisiveCount:
    found: int
    needed: int


@dataclass(frozen=True)
class RemarkView:
    headline: str
    note: str = ""
    # What was typed, if the question that HAL answered reads otherwise.
    typed: str = ""
    question: str = ""
    answer: Answer | None = None
    # A clue or a secret that HAL reads out.
    reading: str = ""


@dataclass(frozen=True)
class ConversationView:
    can_ask: bool
    remark: RemarkView
    offers: tuple[str, ...]
    leads: tuple[str, ...]
    log: tuple[LogEntry, ...]
    # One for each element.
    decisive: tuple[DecisiveCount, ...]


def conversation_view(state: SecretsState) -> ConversationView:
    decisive = (
        DecisiveCount(state.decisive_found(secret), len(decisive_questions(state.card, secret)))
        for secret in state.secrets
    )
    return ConversationView(
        can_ask=state.phase == "playing",
        remark=_remark_view(state, state.remark) if state.remark else _greeting(),
        offers=tuple(offer.text for offer in state.offers),
        leads=tuple(lead.text for lead in state.leads),
        log=tuple(_log_entry(state, entry) for entry in state.log),
        decisive=tuple(decisive),
    )


def _greeting() -> RemarkView:
    return RemarkView(
        tr("I am listening."),
        tr("Study the picture, and try a theory on me."),
    )


def _log_entry(state: SecretsState, entry: Answered) -> LogEntry:
    places: dict[str | None, int] = {secret: place for place, secret in enumerate(state.secrets)}
    return LogEntry(entry.worded.text, entry.answer, places.get(entry.secret), entry.is_decisive)


def _remark_view(state: SecretsState, remark: Remark) -> RemarkView:
    match remark.kind:
        case "answer" | "repeat":
            return _answer_view(state, remark)
        case "offers" if state.offers:
            return RemarkView(tr("Do you mean…"), typed=remark.typed)
        case "offers":
            return _greeting()
        case "nothing":
            note = tr("That is not a no. Try other words, or another idea.")
            return RemarkView(tr("I have nothing on that."), note, remark.typed)
        case "not-yes-no":
            note = tr("Make a guess, and ask me whether it is true.")
            return RemarkView(tr("Yes or no cannot answer that."), note, remark.typed)
        case "keywords":
            note = tr("Ask a whole question, with one idea in it.")
            return RemarkView(tr("A list of words is no question."), note, remark.typed)
        case "too-long":
            return RemarkView(tr("That is too long for me."), tr("Ask one short question at a time."))
        case "leads":
            return RemarkView(tr("You might ask…"), tr("Some of these may lead nowhere."))
        case "clue":
            secret = _secret(state, remark.secret)
            return RemarkView(tr("A clue to {element}", element=secret.element), reading=secret.clue)
        case "read-out":
            secret = _secret(state, remark.secret)
            return RemarkView(tr("The secret of {element}", element=secret.element), reading=secret.secret)
        case _:
            assert_never(remark.kind)


def _answer_view(state: SecretsState, remark: Remark) -> RemarkView:
    entry = remark.answered
    assert entry is not None
    is_as_typed = _letters(remark.typed) == _letters(entry.worded.text)
    return RemarkView(
        headline=answer_texts()[entry.answer],
        note=_answer_note(state, remark, entry),
        typed="" if is_as_typed else remark.typed,
        question=entry.worded.text,
        answer=entry.answer,
        reading=_secret(state, remark.secret).secret if remark.secret else "",
    )


def _repeat_note(state: SecretsState, entry: Answered) -> str:
    """One of the author's questions may have wordings that are new questions to the players."""
    earlier = next(each.worded for each in state.log if each.worded.question == entry.worded.question)
    # An offer may have the character's name after it.
    if earlier.text.startswith(entry.worded.text) or entry.worded.text.startswith(earlier.text):
        return tr("I have answered that before.")
    return tr("In the log, it counts as one with “{question}”", question=earlier.text)


def _answer_note(state: SecretsState, remark: Remark, entry: Answered) -> str:
    if remark.kind == "repeat":
        return _repeat_note(state, entry)
    if remark.secret:
        return tr("That wins the secret of {element}.", element=_secret(state, remark.secret).element)
    if not entry.is_decisive or entry.secret not in state.hidden:
        return ""
    secret = _secret(state, entry.secret)
    return tr_plural(
        "A decisive question. {count} more wins the secret of {element}.",
        "A decisive question. {count} more win the secret of {element}.",
        len(decisive_questions(state.card, secret.id)) - state.decisive_found(secret.id),
        element=secret.element,
    )


def _secret(state: SecretsState, secret_id: str | None) -> Secret:
    return next(secret for secret in state.card.secrets if secret.id == secret_id)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
