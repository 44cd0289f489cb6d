### What goes wrong with an engine

fault-unclosed-quote = を起動できません: コマンドの引用符が閉じていません
fault-empty-command = を起動できません: コマンドが空です
fault-no-program = を起動できません: `{ $program }` というプログラムはありません
fault-cannot-start = を起動できません: `{ $program }`: { $error }
fault-not-reading = が入力を読みません
fault-endless-line = が終わりのない行を出力しました
fault-ended = が { $awaited } に答えずに終了しました{ $status }
fault-late = が { $seconds } 秒以内に { $awaited } に答えませんでした
fault-out-of-time = 時間切れになりました
fault-interrupted = は中断されました
fault-not-gtp = が `{ $line }` と出力しましたが、GTP の応答は = か ? で始まります
fault-endless-answer = が終わりのない応答を出力しました
fault-played = が `{ $answer }` と打ちました: { $why }
fault-not-square = にはこの盤を渡せません。GTP は正方形の盤だけです
fault-refused = が `{ $command }` を拒否しました: { $why }
fault-no-info = が `info` で始めませんでした
fault-refused-rules = がルールを拒否しました: { $reason }
fault-not-ready = が `rules` に `ready` で答えませんでした
fault-unsupported = にはこのゲームを渡せません: { $why }
fault-not-tbp = が TBP ではない出力をしました: { $why }
fault-hold-spent = は { $placed } を選びましたが、ホールドは使用済みです
fault-unreachable = は { $placed } を選びましたが、そこには置けません
fault-no-move = には打つ手がありません
fault-last-words = { $why }。最後の出力:
engine-fault = { $name } { $fault }
bot-rule = ブロックのエンジンは `rule modern` にしか対応していません
bot-well = ブロックのエンジンは 10×20 のフィールド専用ですが、これは { $width }×{ $height } です
bot-queue = ネクストが { $count } 個ありますが、perft は { $most } 個までです。短くしてください
fault-too-late = にはミノが動いたことを伝えられず、{ $placed } には間に合いません
perfect-clear-timed-out = パフェの探索が時間切れになりました
no-engine-can-answer = それに答えられるエンジンはありません
builtin-failed = 内蔵エンジンが異常終了しました
fault-slow-to-load = の起動が { $seconds } 秒たっても終わりません。`engine_patience` を増やすと長く待ちます
fault-cannot-analyse = は解析できません: `kata-analyze` にも `lz-analyze` にも対応していません
fault-no-analysis = がこの局面の解析を返しませんでした
fault-floods = が求めた量をはるかに超えて出力しました
fault-not-stopping = が指示しても解析を止めませんでした
cannot-watch = { $name } の変更を監視できません
no-katago = KataGo が見つかりません: `katago` を PATH に置き、その隣にネットワーク (.bin.gz ファイル) を置いてください

### A review

review-go-only = { $name } はブロックのゲームです。`review` は囲碁専用です
review-over-game = 検討結果が { $name } の棋譜を上書きしてしまいます。-o に別の名前を指定してください
review-no-place = { $name } に書き込めません: フォルダーであるか、保存先のフォルダーがありません
review-title = { $black } 対 { $white }
review-byline = { $analyst } による { $moves } 手の検討
review-player = { $color } ({ $name })
review-summary = { $player }: 平均損失 { $loss } 目、悪手 { $mistakes } 回
review-move = { $number } 手目 { $color } { $played }
review-best = は最善手です
review-loss = は { $loss } 目の損で、最善は { $best } です
review-outlook = 形勢は { $lead }、黒の勝率 { $chance }%
review-chance = 黒の勝率 { $chance }%
review-row = { $head } { $verdict }。{ $outlook }
review-comment = { $analyst }: この手{ $verdict }。{ $outlook }。
review-no-mistakes = 悪手は見つかりませんでした。
review-mistakes = 大きな悪手
review-key = 赤い輪が実戦の手、数字がより良い手順です。
review-every-move = 全着手
review-played = 実戦
review-choice = 最善
review-points-lost = 損失 (目)
review-lead = 目数差
review-black-chance = 黒の勝率
