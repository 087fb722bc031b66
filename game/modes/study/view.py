"""The views of the study screen, and the ways from one to another."""

from enum import Enum, auto

from game.language import Phrase


class Tab(Enum):
    """The tabs of the study tools, each with its label."""

    NOTES = Phrase("Notes")
    MASTERS = Phrase("Masters")
    GAMES = Phrase("Games")
    REVIEW = Phrase("Review")


class View(Enum):
    """What stands beside the board. Each method is a transition, and gives the view it leads to.

    The tools lie over another view, to which closing them returns.
    """

    RECORD = auto()  # the moves and their comments
    SUMMARY = auto()  # of the review
    MOVE_BY_MOVE = auto()  # the review's grade for the move on the board
    TOOLS_OVER_RECORD = auto()
    TOOLS_OVER_REVIEW = auto()
    SUMMARY_OVER_TOOLS = auto()

    @property
    def shows_tools(self) -> bool:
        return self in (View.TOOLS_OVER_RECORD, View.TOOLS_OVER_REVIEW)

    @property
    def shows_summary(self) -> bool:
        return self in (View.SUMMARY, View.SUMMARY_OVER_TOOLS)

    @property
    def is_studying(self) -> bool:
        """Whether the tools are open, even if the summary hides them."""
        return self.shows_tools or self is View.SUMMARY_OVER_TOOLS

    def open_tools(self) -> "View":
        over_record = self in (View.RECORD, View.TOOLS_OVER_RECORD)
        return View.TOOLS_OVER_RECORD if over_record else View.TOOLS_OVER_REVIEW

    def toggle_tools(self) -> "View":
        if not self.shows_tools:
            return self.open_tools()
        return View.RECORD if self is View.TOOLS_OVER_RECORD else View.MOVE_BY_MOVE

    def open_summary(self, has_moves: bool) -> "View":
        """A game without moves has no summary, and goes on to what follows it."""
        summary = View.SUMMARY_OVER_TOOLS if self.is_studying else View.SUMMARY
        return summary if has_moves else summary.leave_summary()

    def leave_summary(self) -> "View":
        if not self.shows_summary:
            return self
        return View.TOOLS_OVER_REVIEW if self.is_studying else View.MOVE_BY_MOVE

    def drop_review(self) -> "View":
        return View.TOOLS_OVER_RECORD if self.is_studying else View.RECORD

    def step_out(self, first: "View", has_moves: bool) -> "View | None":
        """One level up, or None to close a screen that opened on the view `first`."""
        if self is View.SUMMARY_OVER_TOOLS:
            return self.leave_summary()
        if self.shows_tools:
            return None if first.shows_tools else self.toggle_tools()
        if self is View.MOVE_BY_MOVE and has_moves:
            return View.SUMMARY
        return None if self is View.RECORD or first.shows_summary else View.RECORD
