package web_test

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// reader fetches pages and sends their forms without a browser, for tests that go through very many.
type reader struct {
	t         *testing.T
	url, code string
}

func (c *club) reader(code string) reader { return reader{c.t, c.server.URL, code} }

func (r reader) request(method, path string, form url.Values) *http.Response {
	r.t.Helper()
	return r.send(method, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

func (r reader) send(method, path, contentType string, body io.Reader) *http.Response {
	r.t.Helper()
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.url+path, body)
	if err != nil {
		r.t.Fatal(err)
	}
	if method == http.MethodPost {
		request.Header.Set("Content-Type", contentType)
		request.Header.Set("Accept", "application/json")
	}
	if r.code != "" {
		request.Header.Set("Authorization", "Bearer "+r.code)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	return response
}

func (r reader) status(method, path string, form url.Values) int {
	r.t.Helper()
	response := r.request(method, path, form)
	defer response.Body.Close()
	return response.StatusCode
}

// page returns nothing for a download.
func (r reader) page(path string) element {
	r.t.Helper()
	response := r.request(http.MethodGet, path, nil)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		r.t.Fatalf("GET %s: %s, %v\n%s", path, response.Status, err, parse(r.t, string(body)).first("main").text())
	}
	if response.Header.Get("Content-Disposition") != "" {
		body = nil
	}
	return parse(r.t, string(body))
}

func (r reader) finds(path, text string) {
	r.t.Helper()
	if page := r.page(path).text(); !strings.Contains(page, text) {
		r.t.Fatalf("%s lacks %q: %s", path, text, page)
	}
}

type reply struct {
	To, HTML, Refusal string
	Says              []string
}

func (r reader) post(path string, form url.Values) reply {
	r.t.Helper()
	return r.submit(path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

func (r reader) submit(path, contentType string, body io.Reader) (answer reply) {
	r.t.Helper()
	response := r.send(http.MethodPost, path, contentType, body)
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode >= http.StatusInternalServerError {
		r.t.Fatalf("POST %s: %s, %v", path, response.Status, err)
	}
	return answer
}

// press sends a form as it would be after the least that a finger can do, with any fields that are given.
func (r reader) press(button element, given url.Values) reply {
	r.t.Helper()
	form, fields := button.within("form"), url.Values{}
	for _, field := range form.all("input", "select") {
		name, kind := field.attr("name"), field.attr("type")
		switch options := field.all("option"); {
		case options != nil:
			chosen := max(0, slices.IndexFunc(options, func(o element) bool { return o.has("selected") || field.has("required") && o.value() != "" }))
			fields.Add(name, options[chosen].value())
		case kind != "radio" && kind != "checkbox" || field.has("checked") || field.has("required") && !fields.Has(name):
			fields.Add(name, field.attr("value"))
		}
	}
	for name, values := range given {
		fields[name] = values
	}
	if button.has("name") {
		fields.Add(button.attr("name"), button.attr("value"))
	}
	return r.post(cmp.Or(button.attr("formaction"), form.attr("action")), fields)
}

// must is press, by the button's words, for a form that has to be accepted.
func (r reader) must(in element, words string, given url.Values) reply {
	r.t.Helper()
	button := in.button(words)
	if button.Node == nil {
		r.t.Fatalf("no button says %q in: %s", words, in.text())
	}
	answer := r.press(button, given)
	if answer.Refusal != "" {
		r.t.Fatalf("%s: %s", words, answer.Refusal)
	}
	return answer
}

// mustAfterPreview is must for a form that shows what it would do first.
func (r reader) mustAfterPreview(in element, given url.Values) {
	r.t.Helper()
	const words = "See what would change"
	given.Set("expect", expectOf(r.t, r.must(in, words, given)))
	r.must(in, words, given)
}

func expectOf(t *testing.T, preview reply) string {
	t.Helper()
	token := regexp.MustCompile(`name="expect" value="(\w+)"`).FindStringSubmatch(preview.HTML)
	if token == nil {
		t.Fatalf("this is no preview: %+v", preview)
	}
	return token[1]
}

// element is part of a page. The zero one is empty.
type element struct{ *html.Node }

func parse(t *testing.T, text string) element {
	t.Helper()
	root, err := html.Parse(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return element{root}
}

// all finds elements by tag or #id; with none given, every element.
func (e element) all(names ...string) (found []element) {
	if e.Node == nil {
		return nil
	}
	for node := range e.Descendants() {
		if inner := (element{node}); node.Type == html.ElementNode && (names == nil || slices.Contains(names, node.Data) || slices.Contains(names, "#"+inner.attr("id"))) {
			found = append(found, inner)
		}
	}
	return found
}

func (e element) first(name string) element { return append(e.all(name), element{})[0] }

func (e element) button(words string) element {
	return append(slices.DeleteFunc(e.all("button"), func(b element) bool { return !strings.Contains(b.text(), words) }), element{})[0]
}

func (e element) within(tag string) element {
	for node := range e.Ancestors() {
		if node.Data == tag {
			return element{node}
		}
	}
	return element{}
}

func (e element) has(name string) bool {
	return slices.ContainsFunc(e.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func (e element) attr(name string) string {
	for _, a := range e.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func (e element) value() string {
	if e.has("value") {
		return e.attr("value")
	}
	return e.text()
}

func (e element) text() string {
	if e.Node == nil {
		return ""
	}
	var words []string
	for node := range e.Descendants() {
		if node.Type == html.TextNode {
			words = append(words, strings.Fields(node.Data)...)
		}
	}
	return strings.Join(words, " ")
}
