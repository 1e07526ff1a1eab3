package season

import (
	"strings"

	"skald/internal/rules/game"
)

// CurrencyName returns what people call a currency: "Glory", or an item's name.
func CurrencyName(currency string) string {
	if item, isItem := strings.CutPrefix(currency, game.Item); isItem {
		return item
	}
	return strings.ToUpper(currency[:1]) + currency[1:]
}
