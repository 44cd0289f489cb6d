### What goes wrong with an engine

