"""Games as people type them: PGN, WXF files, FEN and score sheets. The steps, in order:

1. `pastes` takes off any wrapping, such as a web page or a link, and `games` cuts the text at its
   `landmarks`, into one `section` for each game. `notes` judges the text between games.
2. `movetext` reads a section as `tokens` into `lines`, and asks `prose` about words that are not
   moves. It leaves whatever is in round brackets to `brackets`.
3. `numbering` puts the moves in order, and finds any that is missing, with help from `styles`.
4. `section` has the rules play them, and `variations` hangs the side lines on them.

In the patterns, `*+` and `++` never give back what they took, which spares a search backtracking.
"""
