package web

import (
	"bytes"
	"net/http"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"

	"skald/events"
	"skald/internal/app"
)

// mostDrawings is how many pages of one campaign are kept.
const mostDrawings = 128

// drawings keeps the pages that spectators have been shown of each campaign, until it moves on.
type drawings struct {
	mu sync.Mutex
	of map[events.CampaignID]*drawingsAt
}

type drawingsAt struct {
	moment moment
	pages  map[string]*drawing // by address
}

// moment is all that a spectator's page depends on, beside its address.
type moment struct {
	head events.Head
	day  string
}

// drawing is a page. Whoever draws it holds its lock, so that the others wait and then find it drawn.
type drawing struct {
	sync.Mutex
	html, zipped []byte
}

func (d *drawings) find(id events.CampaignID, now moment, address string) *drawing {
	d.mu.Lock()
	defer d.mu.Unlock()
	at := d.of[id]
	if at == nil || at.moment != now || len(at.pages) >= mostDrawings {
		at = &drawingsAt{now, map[string]*drawing{}}
		d.of[id] = at
	}
	if at.pages[address] == nil {
		at.pages[address] = &drawing{}
	}
	return at.pages[address]
}

// shared makes a page one that is drawn once for all spectators, who see it alike. Each one's right is still checked.
func shared(show func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		if v.me.Role != app.Spectator {
			return show(v)
		}
		now := moment{ask(v, app.ShowHead, app.None{}), v.app.Today()}
		if v.err != nil {
			return v.err
		}
		page := v.drawings.find(v.me.Campaign, now, v.r.URL.RequestURI())
		if err := page.draw(v, show); err != nil {
			return err
		}
		body := page.html
		if strings.Contains(v.r.Header.Get("Accept-Encoding"), "gzip") {
			v.w.Header().Set("Content-Encoding", "gzip")
			body = page.zipped
		}
		v.send(http.StatusOK, htmlType, body)
		return nil
	}
}

var zippers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func (d *drawing) draw(v *visit, show func(*visit) error) error {
	d.Lock()
	defer d.Unlock()
	if d.html != nil {
		return nil
	}
	var html, zipped bytes.Buffer
	v.drawInto = &html
	err := show(v)
	v.drawInto = nil
	if err != nil {
		return err
	}
	zipper, _ := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&zipped)
	_, _ = zipper.Write(html.Bytes()) // to memory
	_ = zipper.Close()
	d.html, d.zipped = html.Bytes(), zipped.Bytes()
	return nil
}
