package results

import (
	"cmp"
	"slices"
	"strconv"

	"skald/internal/files/sheet"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// Standings is the standings as a sheet, headed by their JSON fields.
func Standings(rows []view.Standing) sheet.Sheet {
	s := sheet.Sheet{Name: "Standings", Header: []string{"rank", "player", "glory", "loot", "wins", "draws", "losses", "vp"}}
	for _, r := range rows {
		s.Rows = append(s.Rows, []sheet.Value{
			sheet.Number(r.Rank), sheet.Text(cmp.Or(r.Player, r.Team)), sheet.Number(r.Glory), sheet.Number(r.Loot),
			sheet.Number(r.Wins), sheet.Number(r.Draws), sheet.Number(r.Losses), sheet.Number(r.VP),
		})
	}
	for i, r := range rows {
		for _, currency := range view.Currencies(r.Currencies) {
			s.Rows[i] = append(s.Rows[i], sheet.Number(r.Currencies[currency]))
			if i == 0 {
				s.Header = append(s.Header, currency)
			}
		}
	}
	if slices.ContainsFunc(rows, func(r view.Standing) bool { return r.Dropped }) {
		s.Header = append(s.Header, "dropped")
		for i, r := range rows {
			s.Rows[i] = append(s.Rows[i], sheet.Text(strconv.FormatBool(r.Dropped)))
		}
	}
	return s
}

// Ledger is the ledger as a sheet, headed by its JSON fields.
func Ledger(entries []view.Entry) sheet.Sheet {
	s := sheet.Sheet{Name: "Ledger", Header: []string{"player", "currency", "amount", "reason", "game"}}
	for _, e := range entries {
		s.Rows = append(s.Rows, []sheet.Value{
			sheet.Text(e.Holder()), sheet.Text(e.Currency), sheet.Number(e.Amount), sheet.Text(e.Reason), sheet.Text(wording.OrEmpty(e.Game)),
		})
	}
	return s
}
