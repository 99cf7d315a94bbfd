"""The case's title, case file and portraits, the line width, the reputation, and what the shelf says."""

from casewright.scene.edits.nodes import Steps
from casewright.translation import tr, tr_as
from casewright_editor.editing.audience import AudienceForm
from casewright_editor.scene.controls import on_paper
from casewright_editor.scene.details.portraits import PortraitsForm
from casewright_editor.scene.details.reputation import LossPreview, ReputationForm
from casewright_editor.scene.form import Form
from casewright_editor.scene.tab import SceneTab, Stretch
from casewright_editor.scene.tab_context import TabContext
from casewright_ui.widgets.basic import column, frame, heading, label, row, scrolling

_WIDEST = 820
_LONGEST_LINE = 1000


class DetailsTab(SceneTab):
    def __init__(self, context: TabContext) -> None:
        super().__init__(context)
        self._form = Form(context)
        self._portraits = PortraitsForm(context)
        self._reputation = ReputationForm(context)
        self._losses = LossPreview()
        self._audience = AudienceForm(context.open_pack, lambda: context.case)
        form = self._form
        title = form.text(tr("Case title"), ["title"], tr("The case's title"))
        briefing = form.text(
            tr("Case file"),
            ["case_file"],
            tr("The case file: a briefing that players can always read. Optional."),
            lines=5,
        )
        on_paper(title, is_title=True)
        on_paper(briefing)
        width = form.number(
            tr_as("the length of a line of text", "Line width"), ["line_width"], _LONGEST_LINE
        )
        advice = label(
            tr("characters, in the story book and on the cards. Every code follows."), "muted", wrap=True
        )
        lines = column(heading(width.accessibleName()), row(width, (advice, 1)))
        paper = frame(column(title, briefing, margin=16, spacing=4), "paper")
        form.setLayout(
            column(paper, self._portraits, self._reputation, lines, self._audience, None, spacing=20)
        )
        form.setMaximumWidth(_WIDEST)
        self._scroller = scrolling(frame(row(None, (form, 100), None, margin=12, spacing=0)))
        self.setLayout(column(self._scroller))
        self.setFocusProxy(title)
        self.side = scrolling(
            frame(column(heading(tr("What players see at the decision")), self._losses, None, margin=12))
        )

    def pointer(self) -> str:
        return "/title"

    def focus(self, steps: Steps, stretch: Stretch | None = None) -> None:
        target = (
            self._form.focus(steps, stretch)
            or self._portraits.focus(steps, stretch)
            or self._reputation.focus(steps)
        )
        if steps and (box := self._audience.boxes.get(str(steps[0]))):
            box.setFocus()
            target = box
        if target:
            self._scroller.ensureWidgetVisible(target)

    def take_picture(self, path: str) -> bool:
        self._portraits.add(path)
        return True

    def refresh(self) -> None:
        self._portraits.refresh()
        self._form.refresh()
        self._reputation.refresh()
        self._audience.refresh()
        self._losses.show_reputation(self.context.case.reputation)
