### The web page, and links

share = リンクで共有
hint-share = 共有
copied-link = リンクをコピーしました。ゲーム全体が入っています。
too-large-to-link = このゲームはリンクには大きすぎます。ファイルに保存してください
link-damaged = このリンクは壊れているか、途中で切れています
link-damaged-help = 全体をもう一度コピーしてください
link-too-large = リンクは { $most } KiB まで、展開後は { $sheet } MiB までです
link-unknown = このリンクにはゲームが入っていません
export = すべて書き出す
export-note = 設定・スコア・記録を 1 つのファイルに。
import = 読み込む
import-note = 書き出したファイルの記録とスコアを追加します。
export-is-for-page = 書き出しはブラウザー用です。ここではすでにファイルになっています
import-damaged = { $name } は Banmen の書き出しではないか、壊れています
import-too-large = 書き出しファイルは { $most } MiB までです
imported = 新しい記録 { $count } 件を読み込みました。設定はページの再読み込みで反映されます。
page-has-no-engines = ブラウザーでは外部エンジンを起動できません
page-opens-by-picker = ブラウザーでは「開く」、ドロップ、貼り付けでファイルを開きます
network-open-note = KataGo のネットワーク（.bin.gz）。次回も使えます。
network-gone = ブラウザーにネットワークが残っていません。ファイルを開き直してください
save-downloads = ダウンロードとして保存します。
downloaded = { $name } をダウンロードしました
not-stored = ブラウザーに保存できません。タブを閉じる前に書き出してください。
record-gone = そのゲームはここに保存されていません
not-copied = ブラウザーがコピーを許可しませんでした
engine-not-loaded = エンジンを読み込めないか、停止しました
