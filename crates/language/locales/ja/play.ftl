### What stands beside a game, and its messages

hold-heading = ホールド
next-heading = ネクスト
fact = { $label } { $figure }
fact-score = スコア
fact-level = レベル
fact-lines = ライン
fact-time = タイム
fact-pps = PPS
fact-apm = 火力/分
fact-kpp = 操作/ミノ
fact-finesse = 最適化ミス
fact-pace = ペース
fact-best = ベスト
fact-next = ネクスト
fact-held = ホールド
fact-length = 長さ
fact-replay = 再生
replay-paused = 停止中
out-of = { $part }/{ $whole }
score-status = スコア { $score }
press-space = Space で開始
score-press-space = スコア { $score }  Space で再開
clear-plain = { $lines ->
    [1] シングル
    [2] ダブル
    [3] トリプル
    *[other] 4 ライン
    }
clear-mini = { $lines ->
    [0] { $piece }スピンミニ
    [1] { $piece }ミニシングル
    [2] { $piece }ミニダブル
    [3] { $piece }ミニトリプル
    *[other] { $piece }ミニクアッド
    }
clear-spin = { $lines ->
    [0] { $piece }スピン
    [1] { $piece }スピンシングル
    [2] { $piece }スピンダブル
    [3] { $piece }スピントリプル
    *[other] { $piece }スピンクアッド
    }
clear-charge = BtB x{ $count }
clear-surge = サージ { $rows }
clear-sends = 火力 { $rows }
fact-charge = チャージ
charge-is-ready = { $count } 放出可
clear-perfect = パフェ
clear-back-to-back = BtB
clear-combo = { $count } REN
finesse-shortest = 最短: { $keys }
finesse-again = もう一度: { $keys }
finesse-then = { $first }、{ $rest }
finesse-slide = { $side }の壁まで
finesse-left = 左
finesse-right = 右
finesse-cw = 右回転
finesse-ccw = 左回転
finesse-drop = ハードドロップ
you-win = 勝利
you-lose = 敗北
solved = 正解
out-of-pieces = ミノ切れ
finished = フィニッシュ
game-over = ゲームオーバー
personal-best = 自己ベスト更新！
place-in-scores = 自己 { $place } 位、ベストとの差 { $gap }
does-not-rank = 補助やルール変更のあるゲームはランク外です。
key-is-for-practice = そのキーは練習モードで使えます
painting = { $tile } を置きます。I O T S Z J L X のキーで色を選べます。
gravity-on = 落下をオンにしました
gravity-off = 落下をオフにしました
nothing-to-undo = これ以上戻せません
nothing-to-redo = やり直す手がありません
bot-thinking = 考え中…
bot-has-no-move = CPU に置ける場所がありません
bot-has-no-move-left = { $name } には置ける場所がありません
advice-put = { $piece } ミノを印の位置に置きます。
advice-hold = ホールドして、{ $piece } ミノを印の位置に置きます。
advice-place = ヒント: { $place }
advice-clear-is-on = パフェが取れます。{ $step }
advice-no-clear = ここからパフェは取れません。

to-play = { $color }番
passed-to-play = { $color }がパス、{ $next }番
both-passed = 両者パス
is-thinking = { $color }が考慮中
editing = 編集中、{ $color }番
finding-dead-stones = 死に石を判定中
is-this-the-board = この盤面ですか？
board-is-a-guess = 図の空白が失われていました。いちばんありそうな盤面です。
captured = アゲハマ { $count }
builtin-level = 内蔵エンジン Lv.{ $level }
fact-move = 手数
fact-rule = ルール
fact-komi = コミ
fact-engine = エンジン
fact-hint = ヒント
fact-black-wins = 黒の勝率
fact-variation = 変化
thinking = 考慮中
resign = 投了
assumed = { $value }（仮定）
rules-and-komi = { $rules }、コミ { $komi }
black-initial = 黒
white-initial = 白
handicap-points = 置き石 { $points }
count-heading = { $rule }式 { $result }
count-heading-official = { $rule }式 { $result }（{ $standing }）
winners-differ = 数え方によって勝敗が分かれます。
computers-turn = コンピューターの手番です
over-undo-goes-back = 終局しています。待ったで対局に戻れます。
over-type-undo = 終局しています。`undo` で対局に戻れます
advice-clear-chance = 来うるツモの { $percent }% でパフェが取れます。{ $own }% で使える手順: { $step }
advice-solution = 手順 { $number } / { $count }。
advice-example = 手順の例 { $number } / { $count }。
advice-serves = { $lead }ツモの { $own }% で使えます (パフェ率 { $percent }%)。
advice-begin-with = { $lead }最初は { $piece } ミノ。
advice-begin-holding = { $lead }ホールドして、最初は { $piece } ミノ。
fact-attack = 火力
fact-rounds = 勝ち
fact-pieces = ミノ数
fact-clean-pieces = 最適化率
round-won = ラウンド勝利
round-lost = ラウンド敗北
first-to = { $count } 本先取
against = 対 { $name }
personal-best-by = 自己ベスト更新！ { $gap }
off-best = ベストとの差 { $gap }
paused-does-not-rank = 一時停止したゲームはランキング対象外です。
