### What is wrong with a network file

network-not-one = KataGo のネットワークではありません。ネットワークのファイル名は .bin.gz か .txt.gz で終わります
network-damaged = ネットワークの `{ $layer }` が壊れています: { $why }。ダウンロードし直してください
network-ends-early = ファイルがそこで終わっています
network-unreadable = 展開できません ({ $error })
network-expected-number = `{ $word }` はそこに入る数ではありません
network-long-word = 語か空白が長すぎます
network-bad-weight = 有限の数でない重みがあります
network-wrong-shape = チャンネル数が { $expected } のはずが { $found } です
network-trailing = 最後の層の後にデータが続いています
network-too-large = ネットワーク `{ $name }` には { $megabytes } MB を超えるメモリが必要です。小さいものを選んでください
network-unsupported = ネットワーク `{ $name }` は Banmen では動かせない種類です: { $kind }
network-kind-old = g170 より前の形式 { $version }
network-kind-new = 形式 { $version }。対応しているのは、トランスフォーマーを含まない形式 { $newest } までです
network-kind-human = 人間の打ち方をまねるネットワーク
network-kind-part = `{ $part }` を含んでいます
network-no-file = { $name } にネットワークがありません。--network か設定の `network` で、別のファイルか `none` を指定してください

### Fetching one

network-not-fetched = ネットワークを取得できません: { $why }。別の方法で { $address } をダウンロードして { $folder } に置き、`banmen network get { $name }` を実行してください
network-wrong-checksum = 届いたファイルのチェックサムが違います
network-no-downloads = この Banmen は `download` フィーチャーなしでビルドされています
network-in-use = 内蔵囲碁エンジンは、これからこのネットワークを使います。

### Its row in the menu

network = ネットワーク
network-get = ダウンロード
network-fetched = { $percent }%
network-note = コンピューターが大幅に強くなります。KataGo のリポジトリから 11 MB を取得します。
network-chosen-note = 対局と検討に使います。左右キーで使用をやめます。
go-level-network-note = 入門者向けの 1 から 13 まで。
