"""`python -m game.bot` runs the engine on standard input and output."""

from game.bot.protocol.server import main

if __name__ == "__main__":
    main()
