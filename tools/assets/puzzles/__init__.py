"""The puzzle miner: `play` games, `mine` them, then `select` the set.

`play` and `mine` need Fairy-Stockfish, take `--workers N`, and carry on where they were
stopped. The set came from `play FOLDER --games 516`; then `mine` over the same games, with
`mate 1` to `mate 5` (160 games for `mate 4`), `material 2`, `material 3` and `tactic 2`; then
`select FOLDER`. A rerun may find other puzzles. `select` on an empty folder only works out
the themes and ratings afresh.
"""
