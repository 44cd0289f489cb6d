### The help of each setting and command, as word-PART-NAME

