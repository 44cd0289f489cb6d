### What stands beside a game, and its messages

