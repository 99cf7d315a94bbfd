"""The papers that are tall by nature, laid out for an upright Secrets card."""

from dataclasses import replace

from casewright.model.layers import CREAM, Layer, LayerId, PictureLayer, TableLayer, TextLayer
from casewright.model.marks import INK, Align, Lettering, RectMark, Stroke
from casewright.model.recipe import Backdrop, Recipe
from casewright.model.shapes import Box
from casewright.pictures.composing.stationery import props
from casewright.pictures.composing.stationery.palettes import BUFF, NIGHT, PALETTES, RED, WINE
from casewright.pictures.composing.stationery.pieces import caption, paper, printing, rubber_stamp
from casewright.pictures.composing.stationery.props import line, tilted
from casewright.translation import tr

UPRIGHT_PICTURE = (1400, 1600)

_MIDDLE = (700, 800)


def note() -> Recipe:
    hand = Lettering("hand", 125, NIGHT, leading=1.2)
    words = tr("They know about the key.\nMeet me under the station clock at nine, and burn this.")
    page = (
        replace(paper(Box(110, 110, 1060, 1380), edge="torn-top"), ruling="lined", rule_spacing=150),
        printing(line(Stroke("#b9402f90", 4), (250, 140), (250, 1488))),
        TextLayer(LayerId("message"), Box(285, 274, 850, 900), words, hand, ruled=True),
        caption("signature", Box(520, 1182, 590, 136), tr("A friend"), hand, "right"),
    )
    things = (props.paper_clip((150, 200), -8), props.pen((1290, 1130), 8))
    return _on("wine", *tilted(-2, _MIDDLE, page), *things)


def receipt() -> Recipe:
    rows = (
        (tr("Rope, 20 yards"), "4.50"),
        (tr("Lamp oil"), "1.25"),
        (tr("Brass padlock"), "3.10"),
    )
    total = ((tr("TOTAL"), "8.85"),)
    dashed = Stroke(INK, 4, (14, 14))
    italic = Lettering(size=60, italic=True)
    sides: tuple[Align, ...] = ("left", "right")
    slip = (
        paper(Box(190, 80, 900, 1440), edge="zigzag"),
        printing(line(dashed, (240, 450), (1040, 450)), line(dashed, (240, 900), (1040, 900))),
        caption("shop", Box(240, 190, 800, 120), tr("Marlow & Sons"), Lettering("headline", 106, WINE)),
        caption("address", Box(240, 326, 800, 72), tr("14 Quay Street, 3 May"), italic),
        TableLayer(LayerId("items"), Box(224, 495, 832, 360), rows, Lettering("mono", 58), sides),
        TableLayer(LayerId("total"), Box(220, 930, 840, 120), total, Lettering("mono", 76, bold=True), sides),
        *rubber_stamp(Box(560, 1120, 420, 146), tr("PAID"), RED, -7),
        caption("thanks", Box(240, 1356, 800, 76), tr("Thank you"), italic),
    )
    return _on("teal", *tilted(-2, _MIDDLE, slip), props.coins((1240, 1290)), props.pencil((1240, 470), 8))


def newspaper() -> Recipe:
    story = tr(
        "The Harbour Museum was robbed on Tuesday night. No lock was forced, and the watchman "
        "swears that he heard nothing but the clock."
    )
    masthead = Lettering(size=60, bold=True)
    dated = Lettering(size=48, italic=True)
    headline = Lettering("headline", 132, tracking=0.02)
    cutting = (
        replace(paper(Box(90, 80, 1220, 1440), "#e6dcc5", "torn"), seed=4),
        printing(
            RectMark(Box(156, 226, 1088, 8), fill=INK),
            RectMark(Box(156, 241, 1088, 3), fill=INK),
            RectMark(Box(156, 424, 1088, 3), fill=INK),
        ),
        caption("masthead", Box(156, 146, 650, 68), tr("The Evening Courier"), masthead, "left"),
        caption("date", Box(824, 154, 420, 60), tr("Thursday, 5 May"), dated, "right"),
        caption("headline", Box(156, 266, 1088, 140), tr("PEARLS STOLEN"), headline),
        PictureLayer(LayerId("photograph"), Box(156, 460, 1088, 620), None, "grey", wear=0.04),
        TextLayer(LayerId("story"), Box(156, 1116, 1088, 350), story, Lettering(size=60)),
    )
    return _on("walnut", *tilted(-1.5, _MIDDLE, cutting))


def photograph() -> Recipe:
    beneath = replace(paper(Box(170, 150, 1060, 1320), BUFF, layer_id="second-print"), rotation=4)
    hand = Lettering("hand", 104, NIGHT)
    mounted = (
        paper(Box(150, 110, 1100, 1380)),
        PictureLayer(LayerId("photograph"), Box(200, 160, 1000, 1130), None, "sepia"),
        caption("caption", Box(200, 1330, 1000, 116), tr("The last summer at the lake"), hand),
        props.tape("left-tape", (184, 148), -38),
        props.tape("right-tape", (1216, 148), 38),
    )
    return _on("teal", beneath, *tilted(-2, _MIDDLE, mounted))


def blank() -> Recipe:
    return Recipe(UPRIGHT_PICTURE, Backdrop(CREAM, "paper"))


def _on(palette: str, *layers: Layer) -> Recipe:
    return Recipe(UPRIGHT_PICTURE, PALETTES[palette].desk, layers)


# By the keys of `PAPERS`. A telegram, a ticket and a timetable are wide, so their card lies on its side.
UPRIGHT_PAPERS = {
    "note": note,
    "receipt": receipt,
    "newspaper": newspaper,
    "photograph": photograph,
    "blank": blank,
}
