package api

import (
	"errors"
	"net/http"

	"skald/internal/access"
	"skald/internal/app"
	"skald/internal/fault"
)

const problemType = "application/problem+json"

// Problem is an error as RFC 9457 has it, with the parts of a [fault.Error].
type Problem struct {
	Title  string     `json:"title"`
	Status int        `json:"status"`
	Detail string     `json:"detail" doc:"The whole message, as the command line prints it."`
	Code   fault.Code `json:"code" doc:"What kind of thing went wrong, for programs."`
	File   string     `json:"file,omitempty"`
	Line   int        `json:"line,omitempty"`
	Cause  string     `json:"cause,omitempty"`
	Cure   string     `json:"cure,omitempty"`
}

func (p *Problem) Error() string { return p.Detail }

// Unwrap returns the refusal as the server made it.
func (p *Problem) Unwrap() error {
	return &fault.Error{Code: p.Code, File: p.File, Line: p.Line, Cause: p.Cause, Cure: p.Cure}
}

// Witness is a ResponseWriter that logs what went wrong.
type Witness interface{ Failed(error) }

// Refuse answers with a problem. What a failure says of the machine is for its keeper only.
func Refuse(w http.ResponseWriter, r *http.Request, err error) {
	status := fault.Status(err)
	if witness, ok := w.(Witness); ok && status >= http.StatusInternalServerError {
		witness.Failed(err)
	}
	p := Problem{Title: http.StatusText(status), Status: status, Detail: err.Error(), Code: fault.CodeOf(err)}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		p.File, p.Line, p.Cause, p.Cure = refusal.File, refusal.Line, refusal.Cause, refusal.Cure
	} else if who := access.Who(r, ""); who.Role != app.Organiser || who.Home != "" {
		p.Detail = "the server could not do that. The organiser will find the cause in its log."
	}
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", `Bearer realm="skald"`)
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	_ = writeJSON(w, status, problemType, p) // a Problem always encodes
}
