"""The puzzle miner: `play` games and `mine` them, then `select` the set or write the `book`.

`play` and `mine` need Fairy-Stockfish, take `--workers N`, and carry on where they were stopped.
`mine` also needs g++, except for `mate`. The set came from `play FOLDER --games 516`; then `mine`
over those games, with `mate 1` to `mate 5` (160 games for `mate 4`), `material 1` to `material 3`,
and each scarce tactic, as in `blocked-eye 2`, until it had 30; then `select FOLDER`. The book came
from `checks 5` to `checks 10`, until each length had 60, and then `book FOLDER`. A rerun may find
other puzzles. On an empty folder, `select` and `book` only work out themes, ratings and grades
afresh.
"""
