### What is wrong with a network file

network-not-one = this is not a KataGo network; those end in .bin.gz or .txt.gz
network-damaged = the network is damaged in `{ $layer }`: { $why }. Download it again
network-ends-early = the file ends there
network-unreadable = it cannot be unpacked ({ $error })
network-expected-number = `{ $word }` is not a number that fits there
network-long-word = a word or a gap is too long
network-bad-weight = a weight is not a finite number
network-wrong-shape = it has { $found } channels where { $expected } belong
network-trailing = more follows the last layer
network-too-large = the network `{ $name }` would take more than { $megabytes } MB of memory; choose a smaller one
network-unsupported = the network `{ $name }` is of a kind that Banmen cannot run: { $kind }
network-kind-old = format { $version }, from before the g170 run
network-kind-new = format { $version }; the newest that it knows is { $newest }, which has no transformers
network-kind-human = one that imitates human players
network-kind-part = it has `{ $part }`
network-no-file = there is no network at { $name }; name another, or `none`, with --network or the `network` setting

### Fetching one

network-not-fetched = cannot fetch the network: { $why }. Download { $address } some other way, put it in { $folder }, and run `banmen network get { $name }`
network-wrong-checksum = what came has the wrong checksum
network-no-downloads = this Banmen was built without the `download` feature
network-in-use = The built-in Go engine now uses this network.

### Its row in the menu

network = Network
network-get = download
network-fetched = { $percent }%
network-note = Makes the computer far stronger. Downloads 11 MB from KataGo's repository.
network-chosen-note = The computer plays and analyses with it. Left or right stops that.
go-level-network-note = From 1, for a beginner, to 13.
