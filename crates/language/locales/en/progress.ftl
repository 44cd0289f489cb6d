### Results and progress

chart-pace = Pieces a second
chart-best = best { $figure }
table-figures = Figures
table-splits = Splits
table-clears = Clears
table-averages = Averages
table-versus = Versus
won-lost = Won-lost
longest-combo = Longest combo
you = You
rival = Rival
progress = Progress
progress-note = Graphs of your times, speed and finesse.
progress-counting = Counting your games…
progress-none = Play a game of falling blocks, and its figures will be here.
progress-needs-room = The graphs need 80 columns and 24 rows.
all-games = all games
all-games-short = All
last-games = Last { $count }
games-played = { $count ->
    [1] 1 game
    *[other] { $count } games
    }, { $time } of play
listed-note = { $rule }: { $lines } lines in { $time }, at { $pps } PPS.
result-topped-out = topped out
result-won = won
result-lost = lost
result-solved = solved
result-missed = missed
result-pieces = { $count ->
    [1] left after 1 piece
    *[other] left after { $count } pieces
    }
result-moves = { $count ->
    [1] 1 move
    *[other] { $count } moves
    }
record-unreadable = { $name } cannot be read, and is not counted
no-clears = None
played-minutes = { $minutes } min
played-hours = { $hours } h { $minutes } min
