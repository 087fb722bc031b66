"""The miner's inner loops: plain Python that mypyc can compile.

`mypyc tools/assets/puzzles/quick/{grid,mating}.py` only makes it faster, and needs a C
compiler. Delete the `.so` files that it leaves before you edit these modules.
"""
