### Opening and saving

read-as-turn = { $line } 行目を `turn { $color }` と読みました
passed-over = { $line } 行目を読み飛ばしました: { $text }
file-is-empty = 空か、コメントしかありません
unknown-kind = Banmen の知らない種類のファイルです
genmove-in-sheet = `genmove` はコンソールでしか使えません
genmove-in-sheet-help = このファイルを `banmen console` にパイプで渡してください
warp-does-nothing = modern ルールでは `warp` は働きません。`rule teteris` を加えてください
which-game = どちらのゲームか分かりません
which-game-help = `game go` か `game blocks` の行を加えてください
other-game = これは{ $found }ですが、このコマンドは{ $wanted }用です
known-kinds = 開けるのは、シート、囲碁の SGF、GIB、NGF、UGF、`$$` の図、`showboard` の出力、落ちもののテト譜、solution-finder のフィールドです
pasted-text = 貼り付けたテキスト

file-name = 名前
file-format = 形式
format-txt = シート
format-sgf = SGF
format-fumen = テト譜
format-png = PNG 画像
format-svg = SVG 画像
format-gif = GIF アニメ
save-here = このフォルダーに保存
parent-folder = 上へ
more-files = 続きは名前の一部を入力して探します
replace-title = 上書きしますか？
replace-about = { $name } には別のゲームが入っています。
keep-it = 上書きしない
replace-it = 上書きする
save-again = { $name } には別のゲームが入っています。もう一度保存すると上書きします。
nothing-to-replace = 確認待ちの保存はありません
replay-not-saved = 保存するには続きから始めてください。コピーはそのままできます
copied-sheet = シートをコピーしました
copied-fumen = テト譜をコピーしました
copied-sgf = SGF をコピーしました
fumen-is-for-blocks = テト譜は落ちもの用で、これは囲碁です。sgf を使ってください
sgf-is-for-go = SGF は囲碁用で、これは落ちものです。fumen を使ってください
paste-in-terminal = 端末の貼り付け操作を使ってください
is-the-log = { $name } はログで、このゲームはすでに入っています
load-needs-file = `load` には `-` ではなくファイルを指定してください
cannot-open = { $name } を開けません
cannot-read = { $name } を読めません
larger-than-read = { $name } は Banmen が読める { $most } MiB を超えています
log-does-not-open = { $name } に追記できません。ログはシートですが、これは開けません: { $why }
log-is-no-sheet = { $name } に追記できません。ログはシートですが、このファイルは違います
log-is-taken = 別の Banmen が { $name } に書き込んでいます
    ヒント: それぞれに別の --log を指定してください
cannot-write-to = { $name } に書き込めません
no-home = ホームフォルダーがありません。BANMEN_HOME を設定してください
not-recorded = このゲームは記録されていません
score-not-kept = スコアを保存できませんでした
no-unfinished = 中断したゲームはありません
cannot-write-in = { $name } に書き込めません
setting-not-stored = この設定は今回だけ有効です
lock-is-held = 別の Banmen が使用中です
cannot-write = { $name } を書き込めません
read-only = ファイルが読み取り専用です
being-logged = 進行中のゲームが書き込まれています
no-skin = { $folder } はスキンではありません
kept-no-game = ゲームとして開けない（{ $why }）
kept-foreign = Banmen が書き出せない{ $format }である
kept-damaged = 文字として読めないバイトが失われる
kept-collection = { $games } 局の棋譜集である
kept-more-than-fumen = テト譜以外の内容もある
kept-fumen = テト譜が入っている
kept-log = 複数のゲームのログである
saved = { $name } に保存しました{ $caveat }
saved-above-new = 。元の手順は `new` の行の上に残っています
saved-as-variation = 。この手順は変化図になります
saved-after-pages = 。元のページが先に入ります
format-not-written = { $name } の形式は書き出せません。名前を .sgf で終えてください
left-as-it-is = { $name } は{ $why }ため、そのままにしました。別の名前を選んでください
format-field = solution-finder のフィールド
engine-needs-trust = { $line } 行目の `engine` は --trust を付けたときだけ有効です
engine-guess = （{ $guess } のことですか？）
no-such-engine = `{ $name }` というエンジンはありません{ $guess }。--engine { $name }=COMMAND で定義してください
needs-engine-line = 名前とコマンド
some-lines-failed = 実行できなかった行があります
no-file-but-command = { $typed } というファイルはありません
    ヒント: `banmen { $command }` のことですか？フラグはその後ろに書きます
no-terminal = 画面を描ける端末がありません（{ $obstacle }）
    ヒント: `banmen console` なら 1 行ずつ、パイプでも遊べます
no-window = ウィンドウを開けません（{ $error }）
    ヒント: --window を外すと端末で遊べます
built-without-window = この Banmen はウィンドウなしでビルドされています
    ヒント: --window を外すと端末で遊べます
picture-on-terminal = 画像は端末に出力できません
    ヒント: -o でファイルを指定してください
position-drops-moves = --position では手順が失われるため、{ $source } はそのままにしました。別の名前を選んでください
kept-lossy = このゲームの読み込み元で、その形式では内容が失われる
changed-since-opened = { $name } は開いた後に変更されているため、そのままにしました。別の名前を選んでください
cannot-read-because = { $name } を読めません: { $why }
note = 注: { $note }
more-notes = 注: ほか { $count } 件
game-itself-ended = 対局そのものの結果は { $result } です。
saved-and-kept = { $saved }。{ $kept }
copy-kept = { $name } は{ $why }ため、元のファイルを { $copy } に残しました
copy-other-game = 別のゲームだった
copy-recoded = 文字コードを UTF-8 に変えた
no-copy-kept = 控えを残せなかったため、{ $name } はそのままにしました
left-out-pages = { $pages } ページのうちの 1 ページ目です。ほかのページは --page で開けます
left-out-games = { $source } のうちの最後のゲームです
left-out-comments = { $source } の `#` コメントは含まれません
