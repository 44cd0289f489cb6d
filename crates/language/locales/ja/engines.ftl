### What goes wrong with an engine

fault-unclosed-quote = を起動できません: コマンドの引用符が閉じていません
fault-empty-command = を起動できません: コマンドが空です
fault-no-program = を起動できません: `{ $program }` というプログラムはありません
fault-cannot-start = を起動できません: `{ $program }`: { $error }
fault-not-reading = が入力を読みません
fault-endless-line = が終わりのない行を出力しました
fault-ended = が { $awaited } に答えずに終了しました{ $status }
fault-late = が { $seconds } 秒以内に { $awaited } に答えませんでした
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
