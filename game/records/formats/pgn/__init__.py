"""PGN, the usual file of games: tags, and then numbered moves with comments and variations."""
