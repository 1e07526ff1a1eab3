package torture

const clusterTests = "../cluster"

var clusterGuards = []guard{
	{
		name: "an append names the message that it follows", file: "events/store/append.go",
		old: ", jetstream.WithExpectLastSequenceForSubject(position, subject(id))", patched: "",
		dir: clusterTests, test: "TestClients", says: "is damaged",
	},
	{
		name: "a Skald catches up before it reads", file: "internal/engine/cluster.go",
		old: "return reached < progress", patched: "return reached+20 < progress || reached == 0",
		dir: clusterTests, test: "TestClients", says: "not linearizable",
	},
	{
		name: "Loot is spent only from a balance", file: "internal/command/ledger/post.go",
		old: "has < amount", patched: "has+1000 < amount",
		dir: clusterTests, test: "TestClients", says: "spent twice",
	},
	{
		name: "a watcher is sent all that it has missed", file: "internal/app/watch.go",
		old: "f.Between(ctx, after, shown)", patched: "f.Between(ctx, shown-1, shown)",
		dir: clusterTests, test: "TestACrowd", says: "missed an update",
	},
	{
		name: "watchers share a bounded run of events", file: "internal/engine/feed.go",
		old: "remembered = 512", patched: "remembered = 1 << 30",
		dir: clusterTests, test: "TestACrowd", says: "memory grew",
	},
}
