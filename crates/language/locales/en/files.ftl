### Opening and saving

read-as-turn = line { $line } is read as `turn { $color }`
passed-over = passed over line { $line }: { $text }
file-is-empty = it is empty, or holds only comments
unknown-kind = this is no kind of file that Banmen knows
genmove-in-sheet = `genmove` works only in the console
genmove-in-sheet-help = pipe this file to `banmen console`
warp-does-nothing = `warp` does nothing under the modern rule; add `rule teteris`
which-game = nothing here shows which game it is
which-game-help = add a line `game go` or `game blocks`
other-game = this is a game of { $found }, and the command is for { $wanted }
known-kinds = Banmen opens sheets; for Go, SGF, GIB, NGF, UGF, `$$` diagrams and `showboard` output; and for falling blocks, fumens and solution-finder's fields
pasted-text = the pasted text

file-name = Name
file-format = Format
format-txt = sheet
format-sgf = SGF
format-fumen = fumen
format-png = PNG picture
format-svg = SVG picture
format-gif = GIF of the game
save-here = Save in this folder
parent-folder = up
more-files = There are more: type part of a name
replace-title = Replace it?
replace-about = { $name } holds another game.
keep-it = Keep it
replace-it = Replace it
save-again = { $name } holds another game. Save again to replace it.
nothing-to-replace = no save is waiting for an answer
replay-not-saved = Take over the replay to save it, or copy it
copied-sheet = Copied as a sheet
copied-fumen = Copied as a fumen
copied-sgf = Copied as SGF
fumen-is-for-blocks = a fumen is for falling blocks, and this is Go; try sgf
sgf-is-for-go = SGF is for Go, and this is falling blocks; try fumen
paste-in-terminal = Paste with the terminal's own key
is-the-log = { $name } is the log, and has the game already
load-needs-file = `load` needs a file, not `-`
cannot-open = cannot open { $name }
cannot-read = cannot read { $name }
larger-than-read = { $name } is larger than { $most } MiB, the most that Banmen reads
log-does-not-open = cannot append to { $name }: a log is a sheet, and this does not open: { $why }
log-is-no-sheet = cannot append to { $name }: a log is a sheet, and this file is not
log-is-taken = another Banmen is writing to { $name }
    help: give each its own --log
cannot-write-to = cannot write to { $name }
no-home = there is no home folder; set BANMEN_HOME
not-recorded = this game is not being recorded
score-not-kept = the score was not kept
no-unfinished = there is no unfinished game
cannot-write-in = cannot write in { $name }
setting-not-stored = the setting holds for this run only
lock-is-held = another Banmen is holding it
cannot-write = cannot write { $name }
read-only = the file is read-only
being-logged = a game is being written to it as it is played
no-skin = { $folder } is no skin
kept-no-game = it does not open as a game: { $why }
kept-foreign = it is { $format }, which Banmen does not write
kept-damaged = some of its bytes are no text, and would be lost
kept-collection = it is a collection of { $games } games
kept-more-than-fumen = it holds more than a fumen
kept-fumen = it holds a fumen
kept-log = it is a log of several games
saved = Saved { $name }{ $caveat }
saved-above-new = ; the moves that it held are kept above a `new` line
saved-as-variation = ; these moves are a variation
saved-after-pages = ; its own pages come first
format-not-written = Banmen does not write the format of { $name }; end the name in .sgf
left-as-it-is = { $name } is left as it is, because { $why }; choose another name
format-field = a field of solution-finder's
engine-needs-trust = the `engine` of line { $line } counts only with --trust
engine-guess = {""} (did you mean { $guess }?)
no-such-engine = no engine is called `{ $name }`{ $guess }; define it with --engine { $name }=COMMAND
needs-engine-line = a name of its own and a command
some-lines-failed = some lines could not be carried out
no-file-but-command = there is no file called { $typed }
    help: did you mean `banmen { $command }`? Its flags come after it
no-terminal = { $obstacle }
    help: `banmen console` plays line by line, over a pipe too
no-window = { $error }
    help: leave out --window to play in the terminal
built-without-window = this Banmen was built with no window
    help: leave out --window to play in the terminal
picture-on-terminal = a picture cannot be printed on a terminal
    help: name a file with -o
position-drops-moves = { $source } is left as it is, because --position would drop its moves; choose another name
kept-lossy = the game was read from it, and that format would not hold it all
changed-since-opened = { $name } is left as it is, because it has changed since it was opened; choose another name
cannot-read-because = cannot read { $name }: { $why }
note = note: { $note }
more-notes = note: and { $count } more
game-itself-ended = The game itself ended { $result }.
saved-and-kept = { $saved }. { $kept }
copy-kept = { $name } { $why }, so the old file is kept as { $copy }
copy-other-game = held another game
copy-recoded = has become UTF-8
no-copy-kept = { $name } is left as it is, because no copy of it could be kept
left-out-pages = this is the first of { $pages } pages; --page opens another
left-out-games = this is the last of the games in { $source }
left-out-comments = the `#` comments of { $source } are left out
