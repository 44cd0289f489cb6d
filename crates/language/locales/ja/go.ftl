### Go: errors, notes and results

