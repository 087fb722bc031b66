"""PGN, the usual file of games: tags, and then numbered moves with comments and variations.

`pgn_reader` finds the games and their tags, `movetext` parses the moves, and `pgn_writer` writes.
"""
