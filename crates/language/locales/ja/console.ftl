### The console

