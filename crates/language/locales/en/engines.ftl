### What goes wrong with an engine

fault-unclosed-quote = cannot be started: its command has an unclosed quote
fault-empty-command = cannot be started: its command is empty
fault-no-program = cannot be started: there is no program `{ $program }`
fault-cannot-start = cannot be started: `{ $program }`: { $error }
fault-not-reading = does not read its input
fault-endless-line = wrote a line with no end
fault-ended = ended{ $status } instead of answering { $awaited }
fault-late = did not answer { $awaited } within { $seconds } s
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
bot-rule = the block engine knows only `rule modern`
bot-well = the block engine knows only the well of 10 by 20, and this one is { $width } by { $height }
bot-queue = the queue has { $count } pieces, and perft counts at most { $most }; shorten it
fault-too-late = cannot be told that the piece has moved, and it is too late for { $placed }
perfect-clear-timed-out = The search for a perfect clear ran out of time
no-engine-can-answer = no engine can answer that
builtin-failed = the built-in engine has failed
