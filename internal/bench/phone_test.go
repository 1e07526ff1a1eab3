//go:build linux

package bench

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/klauspost/compress/gzip"
)

// phone asks of the server what a page's script does: it follows the page's stream, and fetches the page at each word.
type phone struct {
	*served
	path, code string
	stale      chan struct{}
	pages      chan fetched // nil for a phone whose pages nobody reads
}

type fetched struct {
	zipped []byte
	at     time.Time
}

var streamOfPage = regexp.MustCompile(`data-changes="([^"]+)"`)

func (s *served) openPage(ctx context.Context, path, code string, read bool) *phone {
	p := &phone{served: s, path: path, code: code, stale: make(chan struct{}, 1)}
	if read {
		p.pages = make(chan fetched, 1_000)
	}
	first, err := p.fetch(ctx)
	s.must(err)
	page, err := first.html()
	s.must(err)
	address := html.UnescapeString(string(streamOfPage.FindSubmatch(page)[1]))
	stream, err := s.client.Do(s.request(ctx, http.MethodGet, address, code, nil)) //nolint:bodyclose // listen does
	s.must(err)
	go p.listen(stream.Body)
	go p.follow(ctx)
	return p
}

func (p *phone) listen(stream io.ReadCloser) {
	defer stream.Close()
	for words := bufio.NewScanner(stream); words.Scan(); {
		if words.Text() == "data: changed" {
			p.refresh()
		}
	}
}

func (p *phone) refresh() {
	select {
	case p.stale <- struct{}{}:
	default:
	}
}

func (p *phone) follow(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.stale:
		}
		page, err := p.fetch(ctx)
		if err != nil && ctx.Err() == nil {
			p.Error(err)
		}
		if err == nil && p.pages != nil {
			p.pages <- page
		}
	}
}

func (p *phone) do(r *http.Request) ([]byte, error) {
	answer, err := p.client.Do(r)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if answer.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s: %.300q", r.URL.Path, answer.Status, body)
	}
	return body, err
}

func (p *phone) fetch(ctx context.Context) (fetched, error) {
	body, err := p.do(p.request(ctx, http.MethodGet, p.path, p.code, nil))
	return fetched{body, time.Now()}, err
}

func (f fetched) html() ([]byte, error) {
	page, err := gzip.NewReader(bytes.NewReader(f.zipped))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(page)
}

// send posts a form, and then has the page fetched afresh.
func (p *phone) send(ctx context.Context, path string, form url.Values) error {
	r := p.request(ctx, http.MethodPost, path, p.code, strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.Header.Set("Accept", "application/json")
	r.Header.Set("Idempotency-Key", fmt.Sprint(p.path, time.Now().UnixNano()))
	_, err := p.do(r)
	p.refresh()
	return err
}

// waitFor returns when the first page with some text arrived.
func (p *phone) waitFor(ctx context.Context, text string) (time.Time, error) {
	for {
		select {
		case <-ctx.Done():
			return time.Time{}, fmt.Errorf("%s never showed %s", p.path, text)
		case page := <-p.pages:
			if shown, err := page.html(); err != nil || bytes.Contains(shown, []byte(text)) {
				return page.at, err
			}
		}
	}
}
