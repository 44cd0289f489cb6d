### The web page, and links

share = Share a link
hint-share = share
copied-link = The link is copied. It holds the whole game.
too-large-to-link = this game is too large for a link; save it as a file
link-damaged = this link is damaged or cut short
link-damaged-help = copy the whole of it again
link-too-large = a link can hold at most { $most } KiB, which unpack to at most { $sheet } MiB
link-unknown = this link holds no game
export = Export everything
export-note = Settings, scores and records, as one file.
import = Import
import-note = Adds the games and scores of an exported file.
export-is-for-page = only a browser needs to export; here your games are files already
import-damaged = { $name } is no export of Banmen's, or it is damaged
import-too-large = an export can hold at most { $most } MiB
imported = Imported. New records: { $count }. Reload the page for its settings.
page-has-no-engines = a browser cannot start an outside engine
page-opens-by-picker = a browser opens a file by Open, by a drop or by a paste
network-open-note = A KataGo network, .bin.gz. It is kept for next time.
network-gone = The browser no longer has the network; open its file again
save-downloads = It goes to your downloads.
downloaded = Downloaded { $name }
not-stored = The browser is storing nothing new. Export your games before you close this tab.
record-gone = That game is not stored here
not-copied = The browser did not allow the copy
engine-not-loaded = The engine could not be loaded, or has failed
