### What stands beside a game, and its messages

hold-heading = HOLD
next-heading = NEXT
fact = { $label } { $figure }
fact-score = Score
fact-level = Level
fact-lines = Lines
fact-time = Time
fact-pps = PPS
fact-apm = APM
fact-kpp = KPP
fact-finesse = Finesse faults
fact-pace = Pace
fact-best = Best
fact-next = Next
fact-held = Held
fact-length = Length
fact-replay = Replay
replay-paused = paused
out-of = { $part } of { $whole }
score-status = Score { $score }
press-space = Press Space to start
score-press-space = Score { $score }. Press Space
clear-plain = { $lines ->
    [1] Single
    [2] Double
    [3] Triple
    *[other] Quad
    }
clear-mini = { $lines ->
    [0] Mini { $piece }-spin
    [1] Mini { $piece }-spin single
    [2] Mini { $piece }-spin double
    [3] Mini { $piece }-spin triple
    *[other] Mini { $piece }-spin quad
    }
clear-spin = { $lines ->
    [0] { $piece }-spin
    [1] { $piece }-spin single
    [2] { $piece }-spin double
    [3] { $piece }-spin triple
    *[other] { $piece }-spin quad
    }
clear-charge = Back-to-back x{ $count }
clear-surge = Surge { $rows }
clear-sends = Attack { $rows }
fact-charge = Charge
charge-is-ready = { $count }, ready
clear-perfect = Perfect clear
clear-back-to-back = Back-to-back
clear-combo = Combo { $count }
finesse-shortest = Shortest: { $keys }
finesse-again = Again: { $keys }
finesse-then = { $first }, { $rest }
finesse-slide = { $side } to the wall
finesse-left = left
finesse-right = right
finesse-cw = rotate right
finesse-ccw = rotate left
finesse-drop = drop
you-win = You win
you-lose = You lose
solved = Solved
out-of-pieces = Out of pieces
finished = Finished
game-over = Game over
personal-best = A new personal best!
place-in-scores = No. { $place } in your best scores, at { $gap }
does-not-rank = Games with help or changed rules do not rank.
key-is-for-practice = That key works in practice mode
painting = Painting { $tile }. A letter of I O T S Z J L X picks the tile.
gravity-on = Gravity is on
gravity-off = Gravity is off
nothing-to-undo = There is nothing to undo
nothing-to-redo = There is nothing to redo
bot-thinking = Thinking...
bot-has-no-move = The bot has no move
bot-has-no-move-left = { $name } has no move left
advice-put = Put the { $piece } on the marks.
advice-hold = Hold, and put the { $piece } on the marks.
advice-place = Hint: { $place }
advice-clear-is-on = A perfect clear is on. { $step }
advice-no-clear = No perfect clear from here.

to-play = { $color } to play
passed-to-play = { $color } passed; { $next } to play
both-passed = Both have passed
is-thinking = { $color } is thinking
editing = Editing; { $color } to play
finding-dead-stones = Finding the dead stones
is-this-the-board = Is this the board?
board-is-a-guess = The diagram had lost its spaces. This is its likeliest reading.
captured = { $count } captured
builtin-level = builtin, level { $level }
fact-move = Move
fact-rule = Rule
fact-komi = Komi
fact-engine = Engine
fact-hint = Hint
fact-black-wins = Black wins
fact-variation = Variation
thinking = thinking
resign = resign
assumed = { $value } (assumed)
rules-and-komi = { $rules }, komi { $komi }
black-initial = B
white-initial = W
handicap-points = { $points } handicap
count-heading = { $rule } { $result }
count-heading-official = { $rule } { $result } ({ $standing })
winners-differ = The two counts have different winners.
computers-turn = It is the computer's turn
over-undo-goes-back = The game is over. Undo goes back into it.
over-type-undo = The game is over; `undo` goes back into it
advice-clear-chance = { $percent }% of the queues that can come have a perfect clear. One solution serves { $own }%: { $step }
advice-solution = Solution { $number } of { $count }.
advice-example = Example { $number } of { $count }.
advice-serves = { $lead } It serves { $own }% of queues, of { $percent }% that can clear.
advice-begin-with = { $lead } Begin with the { $piece }.
advice-begin-holding = { $lead } Hold, and begin with the { $piece }.
fact-attack = Attack
fact-rounds = Won
fact-pieces = Pieces
fact-clean-pieces = Finesse
round-won = You take the round
round-lost = You lose the round
first-to = First to { $count }
against = against { $name }
personal-best-by = A new personal best! { $gap }
off-best = { $gap } from your best
paused-does-not-rank = A timed game that was paused does not rank.
