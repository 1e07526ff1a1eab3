// Package armylist reads army lists: BattleScribe's and New Recruit's, Old World
// Builder's, one pasted as text, a spreadsheet, or a battle log's unit lines.
package armylist

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"path"
	"slices"
	"strings"

	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/files/sheet"
)

// Read reads a list in whichever format the file has. The options are for a spreadsheet.
func Read(file files.File, options sheet.Options) (*List, error) {
	d := &draft{file: file}
	if err := d.read(options); err != nil {
		return nil, err
	}
	return d.finish()
}

func (d *draft) read(options sheet.Options) error {
	if d.file.Zipped() {
		entries, err := d.file.Unzip()
		if err != nil {
			return err
		}
		if sheet.IsWorkbook(entries) {
			return d.readSheet(options)
		}
		if d.file.Data, err = onlyList(entries); err != nil {
			return d.file.Refuse(0, err)
		}
	}
	content, err := d.file.Text()
	if err != nil {
		return err
	}
	content = unfenced(content)
	switch first := (strings.TrimSpace(content) + " ")[0]; {
	case first == '<':
		return d.readXML(content)
	case first == '{' || strings.HasPrefix(content, "//") || first == '[' && json.Valid([]byte(content)):
		return d.readJSON(content)
	case mostlyUnitLines(content):
		return d.readLines(content)
	}
	if lines := textLines(content); len(lines) > 0 && isPasted(content, lines) {
		if len(lines) > mostTextLines {
			return d.file.Refuse(0, fault.New(fault.TooLarge, "the list has more than %d lines", mostTextLines).
				Try("Is it one army?"))
		}
		d.readText(lines)
		return nil
	}
	return d.readSheet(options)
}

// unfenced takes off the code fence that a list brings along from a chat, and keeps its lines' numbers.
func unfenced(content string) string {
	if !strings.HasPrefix(strings.TrimSpace(content), "```") {
		return content
	}
	above, rest, _ := strings.Cut(content, "```")
	_, rest, _ = strings.Cut(rest, "\n")
	return above + "\n" + strings.TrimSuffix(strings.TrimSpace(rest), "```")
}

// onlyList finds the list in an archive, past the folders and hidden files that a Mac adds.
func onlyList(entries []files.File) ([]byte, error) {
	entries = slices.DeleteFunc(entries, func(entry files.File) bool {
		return len(entry.Data) == 0 || strings.HasPrefix(path.Base(entry.Name), ".") && !strings.EqualFold(path.Base(entry.Name), ".ros")
	})
	if len(entries) != 1 {
		return nil, fault.New(fault.Malformed, "this zipped file holds %d files, where an army list holds one", len(entries)).
			Try("Unpack it, and take the list alone.")
	}
	return entries[0].Data, nil
}

func (d *draft) readJSON(content string) error {
	if err := d.file.CheckJSON(content); err != nil {
		return err
	}
	var either struct {
		Roster *roster `json:"roster"`
		builderList
	}
	switch err := json.Unmarshal([]byte(content), &either); {
	case err != nil:
		return d.file.Refuse(misfitLine(content, err), errNoList("JSON"))
	case either.Roster != nil:
		d.readRoster(either.Roster)
	case either.Game != "" || either.Core != nil || either.Characters != nil:
		d.readBuilder(&either.builderList)
	default:
		return d.file.Refuse(0, errNoList("JSON"))
	}
	return nil
}

func misfitLine(content string, err error) int {
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return files.LineAt(content, misfit.Offset)
	}
	return 0
}

func (d *draft) readXML(content string) error {
	if begins := strings.ToLower(strings.TrimSpace(content)); strings.HasPrefix(begins, "<!doctype html") || strings.HasPrefix(begins, "<html") {
		return d.file.Refuse(0, errNoList("web page"))
	}
	if err := d.file.CheckXML(content, files.MaxElements, countEntries()); err != nil {
		return err
	}
	var r roster
	if err := files.XML(content).Decode(&r); err != nil || r.XMLName.Local != "roster" {
		return d.file.Refuse(0, errNoList(cmp.Or(map[string]string{"catalogue": "catalogue", "gameSystem": "game system"}[r.XMLName.Local], "XML")))
	}
	d.readRoster(&r)
	return nil
}

// countEntries bounds the larger parts of a roster's tree before it is built.
func countEntries() func(xml.Token) error {
	count := 0
	return func(token xml.Token) error {
		if start, ok := token.(xml.StartElement); ok && slices.Contains([]string{"force", "selection", "profile"}, start.Name.Local) {
			count++
		}
		return files.CheckEntries(count)
	}
}

func errNoList(what string) error {
	return fault.New(fault.Malformed, "this %s is not an army list that Skald can read", what).
		Try("Export one list as .ros, .rosz or JSON from BattleScribe, New Recruit or Old World Builder.")
}
