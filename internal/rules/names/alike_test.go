package names_test

import (
	"testing"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

func TestANewNameCannotPassForAnother(t *testing.T) {
	club := []string{"Amber", "Pearl", "Old Guard", "Onyx", "Янтарь", "Lan", "Arnie", "Jade 1"}
	for want, all := range map[fault.Code][]string{
		"": {"Amber B", "Ambér", "OldGuard", "Ian", "Amie", "Jade 2", "Jade 11", "翡翠", "یشم\u200cها", "Нефрит", "🐉"},
		fault.Duplicate: {
			"Amber\u2060", "Am\u200bber", "am\u00adber", "Amber\ufe0f", "Amber\u034f", "Amber\u3164", "Amber\u2800", "Amber\U000e0041",
			"Old  Guard", "Old\u00a0Guard", "old\u3164guard", "Old \u200b Guard", "янтарь\u200d",
			"\u0410mber", "\u0391\u039c\u0392\u0395R", "Ａｍｂｅｒ", "𝐀𝐦𝐛𝐞𝐫", "PearI", "Pear1", "0nyx", "Ony\u0445",
		},
		fault.Malformed: {"\u3164", "\uffa0\u115f", "\u2800", "\ufe0f", "\u0301", "none"},
	} {
		for _, name := range all {
			if err := names.CheckNew(name, club); fault.CodeOf(err) != want {
				t.Errorf("%+q: %v, want %q", name, err, want)
			}
		}
	}
}
