"""Opening a draft: it is read beside the frames, and then shown on the study board."""

from functools import partial

from game.language import Phrase
from game.profile.drafts.files import OpenedDraft
from game.scenes.places import ToDraft, ToReplay
from game.scenes.screen import ScreenContext
from game.scenes.seats import tagged_seats


def open_draft(context: ScreenContext, place: ToDraft) -> None:
    app, asker = context.app, context.stack.top

    def show(draft: OpenedDraft | None) -> None:
        if not draft:
            app.tell(Phrase("That draft can no longer be opened."))
            place.if_gone()
        elif asker.is_on_top:
            if place.instead_of:
                context.stack.remove(place.instead_of)
            record, heading = draft.record, draft.heading
            replay = ToReplay(record, tagged_seats(record), heading.bottom, study=True)
            context.go(
                replay._replace(collection=place.collection, origin=heading.origin, draft=draft)
            )

    app.run_errand(partial(app.store.drafts.reopen, place.path), show)
