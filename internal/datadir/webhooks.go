package datadir

import "path/filepath"

// Webhooks returns the folder of the webhooks' outboxes. It is among the keys, since their addresses are secrets.
func (d *Dir) Webhooks() string { return filepath.Join(d.path, "keys", "webhooks") }
