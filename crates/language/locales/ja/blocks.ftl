### Falling blocks: errors and names

