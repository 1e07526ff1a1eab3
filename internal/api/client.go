package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"reflect"
	"strings"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/invite"
)

// ErrNotSent means that the server was not reached, so nothing was done.
var ErrNotSent = errors.New("no server answers")

// Client is the [app.Backend] of a Skald that runs elsewhere.
type Client struct {
	URL, Token string
	HTTP       *http.Client // if nil, the default one
}

// Perform implements [app.Backend]. The token gives the caller's role.
func (c Client) Perform(ctx context.Context, op *app.Operation, caller app.Caller, in, out any) error {
	target, body, err := writeInput(op, caller.Campaign, in)
	if err != nil {
		return err
	}
	if !paged(op) {
		_, err := c.send(ctx, op.Method, target, body, caller, out)
		return err
	}
	list := reflect.ValueOf(out).Elem()
	list.Set(reflect.MakeSlice(op.Out, 0, 0))
	for target != "" {
		part := reflect.New(op.Out)
		if target, err = c.send(ctx, op.Method, target, nil, caller, part.Interface()); err != nil {
			return err
		}
		list.Set(reflect.AppendSlice(list, part.Elem()))
	}
	return nil
}

// send makes one request, and returns the target of the next page, if there is one.
func (c Client) send(ctx context.Context, method, target string, body io.Reader, caller app.Caller, out any) (next string, err error) {
	r, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(c.URL, "/")+target, body)
	if err != nil {
		return "", err
	}
	r.Header.Set("Content-Type", typeOf(body))
	r.Header.Set("Accept", withFileType+", application/json")
	for name, value := range map[string]string{keyHeader: caller.CommandID, asHeader: caller.As, originHeader: string(caller.Origin)} {
		if value != "" {
			r.Header.Set(name, url.PathEscape(value))
		}
	}
	if c.Token != "" {
		r.Header.Set("Authorization", "Bearer "+invite.CleanCode(c.Token))
	}
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(r)
	if err != nil {
		return "", c.explain(err)
	}
	defer response.Body.Close()

	value, carries := out.(carrier)
	switch kind := response.Header.Get("Content-Type"); {
	case kind == problemType:
		problem := &Problem{}
		return "", cmp.Or(json.NewDecoder(response.Body).Decode(problem), error(problem))
	case kind == withFileType && carries:
		if err := decodeWithFile(response.Body, value); err != nil {
			return "", c.explain(err)
		}
		return "", nil
	case kind != "application/json" || response.StatusCode != http.StatusOK:
		return "", fault.New(fault.Unavailable, "%s answered %q, and not as Skald does", c.URL, response.Status).
			Try("Check the address.")
	}
	if link, _, _ := strings.Cut(response.Header.Get("Link"), ">"); strings.HasPrefix(link, "<"+Prefix+"/") {
		next = link[1:]
	}
	return next, json.NewDecoder(response.Body).Decode(out)
}

type notSent struct{ error }

func (n notSent) Unwrap() []error { return []error{n.error, ErrNotSent} }

func (c Client) explain(err error) error {
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return notSent{fault.New(fault.Unavailable, "%v at %s (%v)", ErrNotSent, c.URL, failure.Err).
			Try(`Check the address, and that "skald serve" is running.`)}
	}
	return fault.New(fault.Unavailable, "the answer from %s did not arrive (%v)", c.URL, errors.Unwrap(err)).
		Try("The command may have been stored: look before you repeat it, unless it had an --id.")
}
