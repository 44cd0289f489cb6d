### What goes wrong with an engine

fault-unclosed-quote = cannot be started: its command has an unclosed quote
fault-empty-command = cannot be started: its command is empty
fault-no-program = cannot be started: there is no program `{ $program }`
fault-cannot-start = cannot be started: `{ $program }`: { $error }
fault-not-reading = does not read its input
fault-endless-line = wrote a line with no end
fault-ended = ended{ $status } instead of answering { $awaited }
fault-late = did not answer { $awaited } within { $seconds } s
fault-out-of-time = ran out of time
fault-interrupted = was interrupted
fault-not-gtp = wrote `{ $line }`, but a GTP answer begins with = or ?
fault-endless-answer = wrote an answer with no end
fault-played = played `{ $answer }`: { $why }
fault-not-square = cannot be given this board, because GTP has only square ones
fault-refused = refused `{ $command }`: { $why }
fault-no-info = did not begin with `info`
fault-refused-rules = refused the rules: { $reason }
fault-not-ready = did not answer `rules` with `ready`
fault-unsupported = cannot be given this game: { $why }
fault-not-tbp = wrote something that is not TBP: { $why }
fault-hold-spent = chose { $placed }, but hold is spent
fault-unreachable = chose { $placed }, which cannot be reached
fault-no-move = has no move
fault-last-words = { $why }; its last output was:
engine-fault = { $name } { $fault }
bot-rule = the block engine knows only `rule modern` and `rule league`
bot-well = the block engine knows only the well of 10 by 20, and this one is { $width } by { $height }
bot-kick = the block engine takes no kick of more than { $most } rows up or down; shorten `{ $kick }`
bot-not-a-rule = `{ $name }` does nothing here: it is no part of the rules
bot-input-is-taken = standard input carries the protocol; put the rules in a file, or give them as flags
bot-queue = the queue has { $count } pieces, and perft counts at most { $most }; shorten it
fault-too-late = cannot be told that the piece has moved, and it is too late for { $placed }
perfect-clear-timed-out = The search for a perfect clear ran out of time
no-engine-can-answer = no engine can answer that
builtin-failed = the built-in engine has failed
fault-slow-to-load = had not loaded after { $seconds } s; a greater `engine_patience` gives it longer
fault-cannot-analyse = cannot analyse: it knows neither `kata-analyze` nor `lz-analyze`
fault-no-analysis = gave no analysis of the position
fault-floods = wrote far more than it was asked for
fault-not-stopping = did not stop analysing when it was told to
cannot-watch = changes to { $name } will not be noticed
no-katago = KataGo was not found: put `katago` on the PATH, and a network (a .bin.gz file) beside it

### A review

review-no-moves = { $name } has no moves to review
review-over-game = the review would replace the game in { $name }; give -o another name
review-no-place = cannot write { $name }: it is a folder, or its folder does not exist
review-title = { $black } against { $white }
review-byline = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
  }, as { $analyst } judges them
review-player = { $color } ({ $name })
review-summary = { $player }: mean loss { $loss } points, { $mistakes ->
    [one] 1 mistake
   *[other] { $mistakes } mistakes
  }
review-move = Move { $number }, { $color } { $played }
review-best = is its own choice
review-loss = loses { $loss } points; best is { $best }
review-outlook = As played: { $lead }, and Black's chance is { $chance }%
review-chance = As played, Black's chance is { $chance }%
review-row = { $head } { $verdict }. { $outlook }
review-comment = { $analyst }: this move { $verdict }. { $outlook }.
review-largest = The largest mistake: { $head }, { $loss } points
review-no-mistakes = No mistakes were found.
review-mistakes = The largest mistakes
review-key = The red ring is the move that was played. The numbers are the better line.
review-every-move = Every move
review-played = Played
review-choice = Best
review-points-lost = Points lost
review-lead = Lead
review-black-chance = Black's chance to win
perfect-clear-too-open = Too few pieces are in sight to work out the chance
