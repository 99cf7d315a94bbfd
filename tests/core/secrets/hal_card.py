"""A small card that the computer can be HAL for."""

from dataclasses import replace

from casewright.model.questions import Question
from casewright.model.secrets import Secret, SecretsCase
from casewright.model.shapes import Box, Rect


def question(id_, answer, secret, *wordings, **more):
    return Question(id_, wordings, answer=answer, secret=secret, **more)


def _secret(id_, element, clue, secret, x):
    return Secret(id_, element, (Rect(Box(x, 0.2, 0.2, 0.2)),), clue, secret)


ADA = SecretsCase(
    id="ada-quill",
    name="Ada Quill",
    story="Ada prints the tide tables. She has forged them, to strand the ferry and keep its captain ashore.",
    secrets=(
        _secret("ink", "the inky cuff", "She works nights.", "She has forged the tide tables.", 0.1),
        _secret("boat", "the toy boat", "It has a big sister.", "She wants the ferry aground.", 0.4),
        _secret("ring", "the ring", "It is not hers yet.", "She means to propose to its captain.", 0.7),
    ),
    in_sight=("printing press", "window", "harbour"),
    synonyms=(("captain", "skipper", "Osgood"), ("aground", "stranded", "beached")),
    questions=(
        question("printer", "yes", "ink", "Is she a [printer]?", "Does she work the [press]?", lead=True),
        question("forged", "yes", "ink", "Has she [forged] something?", decisive=True),
        question("tides", "yes", "ink", "Does she [print] the [tide] tables?", decisive=True),
        question("banknotes", "no", "ink", "Is she [printing] [banknotes]?", lead=True),
        question("poet", "no", "ink", "Is she a [poet]?", lead=True),
        question("real", "yes", "boat", "Is the [boat] a [model] of another?", lead=True, after=("printer",)),
        question("ferry", "yes", "boat", "Is it about a [ferry]?", decisive=True),
        question("aground", "yes", "boat", "Does she [want] the [boat] [aground]?", decisive=True),
        question("child", "no", "boat", "Does the [boat] [belong] to a [child]?", lead=True),
        question("owner", "no", "boat", "Is the [captain] the [owner]?"),
        question("hers", "not-exactly", "ring", "Is she the [owner] of the [ring]?"),
        question("stolen", "no", "ring", "Is the [ring] [stolen]?", "Did she [steal] the [ring]?", lead=True),
        question("hidden", "no", "ring", "Is the [ring] [hidden] in the [boat]?"),
        question("loves", "yes", "ring", "Does she [love] the [captain]?", decisive=True),
        question("loved", "irrelevant", "ring", "Does the [captain] [love] her?"),
        question("propose", "yes", "ring", "Will she [propose]?", decisive=True),
        question("alive", "yes", "ring", "Is the [captain] [alive]?"),
        question("age", "irrelevant", None, "Is she [young]?"),
        Question("death", generic="death", answer="no"),
    ),
)

# With more people whom a pronoun can mean.
FAMILY = replace(
    ADA,
    id="ada-family",
    questions=(
        *ADA.questions,
        Question("mother-young", ("Is her [mother] [young]?",), answer="no"),
        Question("brother", ("Does she have a [brother]?",), answer="yes"),
        Question("ill", ("Is her [brother] [ill]?", "Is he [ill]?"), answer="yes"),
        Question("abroad", ("Is he [abroad]?",), answer="yes"),
    ),
)
