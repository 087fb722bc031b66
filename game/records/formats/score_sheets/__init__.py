"""Reads games as people type and paste them, guessing where it must. The steps, in order:

1. `pastes` takes off any wrapping, such as a web page or a link, and `splitter` cuts the text at
   its `landmarks`, into one `section` for each game. `surroundings` judges the text between games.
2. `scanner` reads a section as `tokens` into `written` lines, and asks `prose` about words that are
   not moves. It leaves whatever is in round brackets to `brackets`.
3. `numbering` puts the moves in order, and finds any that is missing.
4. `section` has the rules play them, and `variations` hangs the side lines on them.

Well-formed PGN never comes here. PGN with prose among its moves, or with other flaws, does.

In the patterns, `*+` and `++` never give back what they took, which spares a search backtracking.
"""
