package table

import (
	"crypto/sha256"
	"encoding/json"
	"html/template"
	"strings"
	"sync"
)

// mostDrawnLists is enough for every piece of a large club night. A store that is full begins again.
const mostDrawnLists = 4_000

// drawnLists keeps lists of offers by the hash of all that they hold. They are most of a table's page, and a tap changes few.
var drawnLists struct {
	sync.Mutex
	byHash map[[sha256.Size]byte]template.HTML
}

// Drawn gives the list's forms.
func (l OfferList) Drawn() (template.HTML, error) {
	content, err := json.Marshal(l)
	if err != nil {
		return "", err
	}
	hash := sha256.Sum256(content)
	drawnLists.Lock()
	drawn, known := drawnLists.byHash[hash]
	drawnLists.Unlock()
	if known {
		return drawn, nil
	}
	var html strings.Builder
	if err := parts().ExecuteTemplate(&html, "offers", l); err != nil {
		return "", err
	}
	drawnLists.Lock()
	defer drawnLists.Unlock()
	if drawnLists.byHash == nil || len(drawnLists.byHash) >= mostDrawnLists {
		drawnLists.byHash = map[[sha256.Size]byte]template.HTML{}
	}
	drawnLists.byHash[hash] = Drawn(html.String())
	return drawnLists.byHash[hash], nil
}
