package torture

const (
	kills           = "TestKillsLoseAndDoubleNothing/"
	acceptanceTests = "../acceptance"

	oneMessage = "	data, err := encode(batch)\n"
	// messageByMessage stores each of a command's events on its own.
	messageByMessage = "	for ; len(batch) > 1; batch = batch[1:] { if err := s.Append(ctx, batch[:1]); err != nil { return err } }\n" + oneMessage
)

var crashGuards = []guard{
	{
		name: "a write is stored before it is acknowledged", file: "events/store/store.go",
		old: "	config.Duplicates = ", patched: "	config.PersistMode = jetstream.AsyncPersistMode\n	config.Duplicates = ",
		test: kills + "server", says: "ends at event", full: true,
	},
	{
		name: "a command's id is looked up", file: "internal/engine/command.go",
		old: "	if stored {", patched: "	if stored && false {",
		test: kills + "actions", says: "lost, doubled or reordered", full: true,
	},
	{
		name: "a game's import is one message", file: "events/store/append.go", old: oneMessage, patched: messageByMessage,
		test: kills + "games", says: "a partial import", full: true,
	},
	{
		name: "a ruling is one message", file: "events/store/append.go", old: oneMessage, patched: messageByMessage,
		test: kills + "rulings", says: "half a ruling", full: true,
	},
	{
		name: "a campaign's import is hidden until its mark", file: "events/store/import.go",
		old: `if attempt == "" {`, patched: `if true {`,
		test: kills + "campaigns", says: "a partial import", full: true,
	},
	{
		name: "a sign says that the read models may be behind", file: "internal/datadir/datadir.go",
		old: "return exists(d.behindFile())", patched: "return false",
		test: kills + "actions", says: "was stale", full: true,
	},
	{
		name: "rows and checkpoint move together", file: "projections/views.go",
		old:     "if err := work(tx); err != nil {",
		patched: `_, _ = tx.Exec("COMMIT"); err = work(tx); if _, _ = tx.Exec("BEGIN"); err != nil {`,
		test:    kills + "games", says: "verify failed", full: true,
	},
	{
		name: "a restore that was cut short is completed", file: "internal/datadir/format.go",
		old: "_, err = d.FinishReplacing()", patched: "_ = d.FinishReplacing",
		test: kills + "restores", says: "half a restore", full: true,
	},
	{
		name: "a request watches for the disk's refusal", file: "events/store/embedded.go",
		old: "l.end(failure)", patched: "_ = failure",
		test: "TestAServerGoesOn", says: "no clear error",
	},
	{
		name: "a store with a broken seal is read through", file: "internal/engine/engine.go",
		old: "!e.dir.Sealed()", patched: "false",
		dir: acceptanceTests, test: "TestAChangeInTheMiddle/opened", says: "exit status 0, want 1",
	},
	{
		name: "a chain must reach its kept head", file: "internal/engine/chain.go",
		old: "case head.Seq < kept.Seq:", patched: "case false:",
		dir: acceptanceTests, test: "TestLostEvents/views.db", says: "exit status 0, want 1",
	},
	{
		name: "damaged read models are made again", file: "internal/engine/damage.go",
		old: "return noted ||", patched: "return false && noted &&",
		dir: acceptanceTests, test: "TestDamageDeep/events_reading", says: "exit status 1, want 0",
	},
	{
		name: "a newer format is refused", file: "internal/datadir/format.go",
		old: "case found > format:", patched: "case found < 0:",
		dir: acceptanceTests, test: "TestTheDirectoryOfANewer", says: "exit status 0, want 1",
	},
	{
		name: "a restore keeps newer history", file: "internal/backup/restore_plan.go",
		old: "c.Fate == Kept && in.Overwrite", patched: "c.Fate == Kept",
		dir: acceptanceTests, test: "TestAnOldBackupFillsAGap", says: "exit status 1, want 0",
	},
}
