### The sheet's errors

error-at-line = { $source }、{ $line } 行目: { $message }
error-help = ヒント: { $help }
error-brief = { $message }。{ $help }
did-you-mean = { $name } のことですか？
needs = { $name } には{ $what }が必要です
needs-not = { $name } には{ $what }が必要です（`{ $value }` は使えません）
