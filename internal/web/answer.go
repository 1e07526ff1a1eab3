package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"html/template"
	"mime"
	"net/http"
	"strings"

	"skald/internal/app"
	"skald/internal/spool"
)

const htmlType = "text/html; charset=utf-8"

// reply answers a form. The script that sent it knows it as Reply.
type reply struct {
	To       string        `json:"to,omitempty"` // without it, the form's own page is shown afresh
	Says     []string      `json:"says,omitempty"`
	Warnings []string      `json:"warnings,omitempty"` // of a tap, which are told even when its Says are passed over
	HTML     template.HTML `json:"html,omitempty"`
	Refusal  string        `json:"refusal,omitempty"`
}

// show answers with a page.
func (v *visit) show(name string, page any) error {
	if v.err != nil {
		return v.err
	}
	return v.render(http.StatusOK, name, page)
}

func (v *visit) render(status int, name string, page any) error {
	if v.drawInto != nil {
		return pageTemplates()[name].Execute(v.drawInto, page)
	}
	var html bytes.Buffer
	if err := pageTemplates()[name].Execute(&html, page); err != nil {
		return err
	}
	v.send(status, htmlType, html.Bytes())
	return nil
}

// part answers a script that has asked for one part of a page.
func (v *visit) part(name string, data any) error {
	if v.err != nil {
		return v.err
	}
	var html bytes.Buffer
	if err := partTemplates().ExecuteTemplate(&html, name, data); err != nil {
		return err
	}
	v.send(http.StatusOK, htmlType, html.Bytes())
	return nil
}

// done answers a form that has had its effect.
func (v *visit) done(says ...string) error { return v.reply(reply{Says: says}) }

func (v *visit) did(done app.Done) error { return v.done(append(done.Did, done.Warnings...)...) }

func (v *visit) goTo(path string, says ...string) error { return v.reply(reply{To: path, Says: says}) }

// within answers a form with a part of a page, to be shown in the form.
func (v *visit) within(part string, data any, says ...string) error {
	if v.err != nil {
		return v.err
	}
	var html strings.Builder
	if err := partTemplates().ExecuteTemplate(&html, part, data); err != nil {
		return err
	}
	return v.reply(reply{HTML: template.HTML(html.String()), Says: says})
}

func (v *visit) reply(r reply) error {
	for i, said := range r.Says {
		r.Says[i] = advise(said)
	}
	switch {
	case v.err != nil:
		return v.err
	case v.byScript():
		return v.sendJSON(http.StatusOK, r)
	case r.HTML != "":
		return v.show("outcome", outcomePage{v.frame("Look it over", ""), r.HTML})
	}
	http.Redirect(v.w, v.r, cmp.Or(r.To, v.r.Referer(), "/"), http.StatusSeeOther)
	return nil
}

// outcomePage is for a form that was sent before the page's script had loaded.
type outcomePage struct {
	frame
	HTML template.HTML
}

func (v *visit) byScript() bool { return v.r.Header.Get("Accept") == "application/json" }

func (v *visit) sendJSON(status int, r reply) error {
	body, err := json.Marshal(r)
	if err == nil {
		v.send(status, "application/json", body)
	}
	return err
}

func (v *visit) download(file app.Download) error {
	return v.downloadFile(file.Name, file.Type, spool.OfBytes(file.Data))
}

func (v *visit) downloadFile(name, contentType string, content spool.File) error {
	if v.err != nil {
		return v.err
	}
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	v.send(http.StatusOK, contentType, nil)
	_ = content.CopyTo(v.w) // a browser that has hung up cannot be told
	return nil
}

func (v *visit) send(status int, contentType string, body []byte) {
	v.w.Header().Set("Content-Type", contentType)
	v.w.Header().Set("Cache-Control", "no-store")
	if v.held && status == http.StatusOK {
		v.w.Header().Set("Cache-Control", "private, "+forGood)
		v.w.Header().Add("Vary", "Cookie")
	}
	v.w.WriteHeader(status)
	// A phone that has hung up needs no more than this.
	_, _ = v.w.Write(body)
}
