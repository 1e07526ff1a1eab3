package cli

import "testing"

func TestADoubleClickIsToldFromATypedCommand(t *testing.T) {
	for start, want := range map[launch]bool{
		{system: "windows", explorer: true, terminal: true}:        true,
		{system: "windows", terminal: true}:                        false,
		{system: "darwin", terminal: true, fullPathFromHome: true}: true,
		{system: "darwin", terminal: true}:                         false,
		{system: "darwin", fullPathFromHome: true}:                 false,
		{system: "linux", desktop: true}:                           true,
		{system: "linux", terminal: true, fullPathFromHome: true}:  false,
		{system: "linux"}: false,
	} {
		if start.byDoubleClick() != want {
			t.Errorf("%+v: want %v", start, want)
		}
	}
}
