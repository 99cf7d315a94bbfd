"""What the computer's HAL makes of typed text."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casewright.model.questions import Question
from casewright.secrets.hal.bank import question_bank, wordings_of
from casewright.secrets.hal.leads import leads_for
from casewright.secrets.hal.marks import parts_of, unmarked, wording_of
from casewright.secrets.hal.progress import Progress, Worded, is_won, plays_solo
from casewright.secrets.hal.replies import reply_to
from tests.core.secrets.hal_card import ADA, FAMILY

QUESTIONS = {question.id: question for question in ADA.questions}


def after(*ids, **more):
    answered = tuple(Worded(id_, unmarked(wordings_of(QUESTIONS[id_], "en")[0])) for id_ in ids)
    return Progress(answered, tuple(worded.text for worded in answered), **more)


def outcome(text, progress=None):
    """An answered question's id, a list of the offered ones, or the kind of refusal."""
    reply = reply_to(ADA, text, progress or Progress())
    if reply.answered:
        return reply.answered.question
    return [offer.question for offer in reply.offers] or reply.kind


@pytest.mark.parametrize(
    ("text", "answered"),
    [
        ("is she a printer", "printer"),
        ("Is Ada really a PRINTER??", "printer"),
        ("Did Ada nick the ring?", "stolen"),
        ("Was the ring stoeln?", "stolen"),
        ("Is she prnting bankntoes?", "banknotes"),
        ("Does she want the ship stranded?", "aground"),
        ("Is anybody dead?", "death"),
        ("Did someone die?", "death"),
        ("Is she in love with the skipper?", "loves"),
        ("Is the skipper in love with her?", "loved"),
        ("Did she hide the ring in the toy boat?", ["hidden"]),
        ("Is the ring hidden in the toy boat?", "hidden"),
    ],
)
def test_a_close_match_is_answered_at_once(text, answered):
    assert outcome(text) == answered


def test_the_wording_that_is_shown_is_the_nearest():
    assert reply_to(ADA, "did she steal that ring", Progress()).answered.text == "Did she steal the ring?"


def test_a_looser_match_is_offered():
    assert outcome("Was the ring stolen from a duchess?") == ["stolen"]


def test_what_the_author_did_not_write_gets_nothing():
    assert outcome("Does she keep bees?") == "nothing"


@pytest.mark.parametrize("text", ["Is she a loser?", "Is the ferret important?", "Is she a porter?"])
def test_a_real_word_is_not_taken_for_a_typo(text):
    assert outcome(text) == "nothing"


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Isn't the captain the owner?", "owner"),
        ("Is the ring not stolen?", "stolen"),
        ("Is the captain dead?", "alive"),
    ],
)
def test_a_negative_or_an_opposite_is_only_offered_its_plain_form(text, offered):
    assert offered in outcome(text)
    assert isinstance(outcome(text), list)


def test_a_pronoun_means_the_person_last_named():
    assert outcome("Is he the owner?", after("alive")) == "owner"
    assert outcome("Is he the owner?", after("alive", "printer")) == "owner"
    assert outcome("Isn't he the owner?", after("alive"))[0] == "owner"
    assert "owner" not in outcome("Is he the owner?")


def test_he_is_never_a_thing_in_the_picture():
    assert outcome("Is he stolen?", after("hidden")) != "stolen"


def test_a_question_about_him_is_not_answered_as_one_about_anyone():
    assert outcome("Is someone dead?") == "death"
    assert outcome("Is he dead?") == ["death"]


def family_reply(last_line, text):
    return reply_to(FAMILY, text, Progress(conversation=(last_line,)))


@pytest.mark.parametrize("last_line", ["Is her mother a poet?", "Does she live with her mother?"])
def test_a_pronoun_that_could_be_two_people_gets_an_offer_for_each(last_line):
    reply = family_reply(last_line, "Is she young?")
    assert [offer.text for offer in reply.offers] == ["Is she young? (Ada Quill)", "Is her mother young?"]


@pytest.mark.parametrize(
    ("last_line", "text"),
    [
        ("Is she a widow?", "Is she young?"),
        ("Is her brother a poet?", "Is she young?"),
        ("Is her mother a poet?", "Is Ada young?"),
        ("Is her mother a poet?", "Is her brother ill?"),
        ("Is her brother a poet?", "Is he ill?"),
        ("Is her brother a poet?", "Is he abroad?"),
    ],
)
def test_a_pronoun_that_can_be_only_one_person_is_answered(last_line, text):
    assert family_reply(last_line, text).kind == "answer"


def test_two_men_in_the_last_line_leave_he_in_doubt():
    assert family_reply("Did her father hit her brother?", "Is he ill?").kind == "offers"


@pytest.mark.parametrize("text", ["Is he ill?", "Is he abroad?"])
def test_the_authors_he_is_not_whoever_the_players_just_named(text):
    reply = family_reply("Is her uncle a poet?", text)
    assert reply.answered is None
    assert text not in [offer.text for offer in reply.offers]


def test_a_question_about_the_character_is_not_answered_as_one_about_anyone():
    assert outcome("Is she dead?") == ["death"]


def test_a_mere_someone_does_not_hide_the_person_last_named():
    progress = after("alive")
    progress = replace(progress, conversation=(*progress.conversation, "Is someone tall?"))
    assert outcome("Is he the owner?", progress) == "owner"


def test_it_means_the_thing_last_named():
    assert outcome("Is it stolen?", after("hers")) == "stolen"


def test_two_questions_in_one_get_an_offer_each():
    assert outcome("Is the ring stolen, and is she a poet?")[:2] == ["stolen", "poet"]


def test_an_open_question_is_not_answered():
    assert outcome("Why does she keep bees?") == "not-yes-no"
    assert outcome("What has she forged?") == "not-yes-no"


@pytest.mark.parametrize(
    "text",
    [
        "ferry",
        "forged ferry propose",
        "ferry, tide, print, love, captain, aground, propose",
        "Is it ferry tide print love captain aground propose?",
        "Is it a ferry or a train or a zebra or a castle or a comet?",
    ],
)
def test_a_list_of_keywords_wins_nothing(text):
    reply = reply_to(ADA, text, Progress())
    shown = [*reply.offers, *filter(None, [reply.answered])]
    assert [worded for worded in shown if QUESTIONS[worded.question].decisive] == []


def test_an_offer_waits_until_its_ideas_are_known():
    assert outcome("Does someone love Ada?") == "nothing"
    assert outcome("Does someone love Ada?", after("alive")) == ["loved"]


def test_a_guess_that_met_a_no_teaches_nothing():
    assert outcome("Does someone love Ada?", after("owner")) == "nothing"


def test_with_yes_or_no_only_an_irrelevant_question_has_no_answer():
    assert outcome("Is she young?") == "age"
    assert outcome("Is she young?", Progress(yes_no_only=True)) == "nothing"


WORDS = sorted({word.text for wording in question_bank(ADA).wordings for word in wording.words})


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7))
def test_no_offer_holds_an_idea_that_was_neither_typed_nor_seen(words):
    bank = question_bank(ADA)
    text = " ".join(words)
    had = bank.in_sight | bank.phrases_in([text])
    offers = reply_to(ADA, text, Progress()).offers
    assert len(offers) <= 3
    for wording in bank.wordings:
        if Worded(wording.question.id, wording.text) in offers:
            assert all((idea.phrases | idea.opposites) & had for idea in wording.ideas)


@given(st.text() | st.text(st.characters(categories=["Lo", "Mn", "Cs", "Zs"])) | st.just("is " * 100_000))
def test_any_text_gets_a_reply_that_answers_nothing(text):
    assert outcome(text) in ("nothing", "not-yes-no", "keywords", "too-long")


def test_every_wording_is_answered_as_it_stands():
    for question in ADA.questions:
        assert {outcome(unmarked(wording)) for wording in wordings_of(question, "en")} == {question.id}


@pytest.mark.parametrize("purchases", range(8))
def test_leads_are_three_open_questions_of_mixed_worth(purchases):
    leads = [QUESTIONS[lead.question] for lead in leads_for(ADA, Progress(), purchases)]
    assert len(leads) == 3
    assert {lead.answer for lead in leads} == {"yes", "no"}
    assert not any(lead.decisive or lead.after for lead in leads)


def test_a_lead_is_unlocked_by_an_answer_and_not_offered_twice():
    offered = {lead.question for lead in leads_for(ADA, after("printer"), 0)}
    assert "real" in offered
    assert "printer" not in offered


def test_a_secret_is_won_by_all_its_decisive_questions():
    assert plays_solo(ADA)
    assert not is_won(ADA, "ink", {"forged", "printer"})
    assert is_won(ADA, "ink", {"forged", "tides"})


@given(st.text("ab []"))
def test_marks_survive_being_split_and_joined(wording):
    assert wording_of(parts_of(wording)) == wording


def card_with(*wordings, synonyms=()):
    """Each wording is a question of its own, whose id is its place."""
    asked = (Question(id=str(place), wordings=(text,), answer="yes") for place, text in enumerate(wordings))
    return replace(ADA, questions=tuple(asked), synonyms=synonyms, in_sight=("guard", "bees", "tea"))


def offered(card, text):
    return [offer.text for offer in reply_to(card, text, Progress()).offers]


def test_the_wording_in_the_players_own_words_comes_first():
    card = card_with("Is she [drowning]?", "Is she [dying]?", synonyms=(("drown", "die"),))
    assert offered(card, "Is she dying slowly?") == ["Is she dying?", "Is she drowning?"]


def test_no_further_offer_rests_on_a_scrap_of_the_question():
    card = card_with("Is she [pouring] [tea] in a [tube]?", "Is there a [tube]?", "Is she [pouring] [tea]?")
    assert "Is there a tube?" not in offered(card, "Isn't she pouring tea in a tube?")


def test_no_further_offer_adds_an_idea_to_a_question_that_is_whole():
    card = card_with("Is she [feeding] the [bees]?", "Is she [feeding] the [bees] [tea]?")
    assert offered(card, "Isn't she feeding the bees?") == ["Is she feeding the bees?"]


def test_a_question_about_somebody_is_not_answered_without_them():
    card = card_with("Are the [bees] being [fed]?")
    assert offered(card, "Is the guard feeding the bees?") == ["Are the bees being fed?"]


@pytest.mark.parametrize(
    ("wording", "text"),
    [
        ("Is it a [relative]?", "Is it connected?"),
        ("Is she [scaring] someone?", "Is she afraid?"),
        ("Is she [winning]?", "Is she missing?"),
    ],
)
def test_words_that_only_look_alike_are_kept_apart(wording, text):
    assert reply_to(card_with(wording), text, Progress()).kind == "nothing"


@pytest.mark.parametrize(
    ("wording", "without", "with_the_like"),
    [
        (
            "Is it so that the [captain] can [sleep]?",
            "Is the captain sleeping?",
            "Is it for the captain to sleep?",
        ),
        ("Is the [ferry] about to [sink]?", "Is the ferry sinking?", "Will the ferry sink soon?"),
        ("Is the [ferry] [late] again?", "Is the ferry late?", "Is the ferry late yet again?"),
    ],
)
def test_a_purpose_or_time_in_small_words_must_be_typed(wording, without, with_the_like):
    card = replace(ADA, questions=(Question("it", (wording,), answer="yes", decisive=True),))
    assert reply_to(card, without, Progress()).kind == "nothing"
    assert reply_to(card, with_the_like, Progress()).kind in ("answer", "offers")
