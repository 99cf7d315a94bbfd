from dataclasses import replace

import pytest

from casewright.model.layers import TableLayer, TextLayer
from casewright.model.recipe_limits import texts
from casewright.pictures.composing.lettering import missing_characters
from casewright.pictures.composing.renderer import Renderer
from casewright.pictures.composing.stationery.papers import PAPERS
from casewright.pictures.composing.stationery.upright_papers import UPRIGHT_PAPERS
from casewright.pictures.composing.text import set_size, text_marks


@pytest.mark.parametrize("name", PAPERS)
def test_a_paper_needs_no_source_and_prints_at_over_eight_points(name):
    recipe = PAPERS[name].make()
    assert Renderer({}.__getitem__, draft=True).flatten(recipe, 0.1).size == (160, 80)
    assert missing_characters(recipe) == ""
    for layer in recipe.layers:
        if isinstance(layer, TextLayer | TableLayer):
            assert set_size(layer) >= 44, layer.id


@pytest.mark.parametrize("name", PAPERS)
def test_a_papers_words_come_from_the_catalogue(name, request):
    def words():
        said = (text for layer in PAPERS[name].make().layers for text in texts(layer))
        return {text for text in said if any(map(str.isalpha, text))}

    english = words()
    request.getfixturevalue("pseudo_language")
    assert english.isdisjoint(words())


@pytest.mark.parametrize("name", UPRIGHT_PAPERS)
def test_an_upright_paper_says_what_the_wide_one_does(name):
    def words(recipe):
        return sorted(text for layer in recipe.layers for text in texts(layer))

    upright = UPRIGHT_PAPERS[name]()
    assert words(upright) == words(PAPERS[name].make())
    assert Renderer({}.__getitem__, draft=True).flatten(upright, 0.1).size == (140, 160)


def test_a_longer_telegram_stays_on_its_strips():
    message = PAPERS["telegram"].make().find("message")
    longer = replace(message, text=message.text + " BRING THE DOG AND BOTH UMBRELLAS")
    assert set_size(longer) < set_size(message)
    heights = [mark.at[1] for mark in text_marks(message)]
    assert [mark.at[1] for mark in text_marks(longer)] == pytest.approx(heights)
