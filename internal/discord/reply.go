package discord

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
)

// verdict is what became of a message.
type verdict int

const (
	delivered   verdict = iota
	failed              // it may work later
	limited             // it will work after the wait
	needsThread         // it will work as the beginning of a thread
	rejected            // this message never will
	revoked             // no message ever will
)

type reply struct {
	verdict verdict
	wait    time.Duration // before the next request, as the server asks
	problem string
	channel string // or thread, in which a delivered message stands
}

// answer is what Skald reads of a response's body.
type answer struct {
	Code       int         `json:"code"`
	Message    string      `json:"message"`
	RetryAfter json.Number `json:"retry_after"`
	Channel    string      `json:"channel_id"`
}

// Discord's codes for what is wrong with the channel, and not with the message.
const (
	unknownChannel = 10003
	tagRequired    = 40067
	threadArchived = 50083
	threadLocked   = 160005
	threadRequired = 220001
	notAForum      = 220003
)

func (h *hook) readReply(response *http.Response) reply {
	var a answer
	_ = json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&a) // a proxy's refusal is not JSON, and its status says enough
	r := reply{verdict: h.judge(response.StatusCode, a.Code), channel: a.Channel}
	if response.Header.Get("X-RateLimit-Remaining") == "0" {
		r.wait = seconds(response.Header.Get("X-RateLimit-Reset-After"))
	}
	if r.verdict == limited {
		r.wait = max(r.wait, seconds(response.Header.Get("Retry-After")), seconds(a.RetryAfter.String()))
	}
	if r.verdict != delivered {
		r.problem = fmt.Sprintf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
		r.problem += explanation(a.Message, path.Base(response.Request.URL.Path))
	}
	return r
}

func (h *hook) judge(status, code int) verdict {
	threadClosed := slices.Contains([]int{unknownChannel, threadArchived, threadLocked}, code)
	switch {
	case status/100 == 2:
		return delivered
	case status == http.StatusTooManyRequests:
		return limited
	case code == threadRequired && !h.Forum, threadClosed && h.Thread != "":
		return needsThread
	case status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusNotFound:
		return revoked
	case threadClosed || code == threadRequired || code == tagRequired || code == notAForum:
		return failed // the messages wait while the organiser mends the channel
	case status/100 == 4 && status != http.StatusRequestTimeout:
		return rejected
	}
	return failed
}

// explanation quotes the server's own words as one short line, unless they repeat the address's secret.
func explanation(words, secret string) string {
	words = strings.Join(strings.FieldsFunc(words, func(r rune) bool { return !unicode.IsPrint(r) }), " ")
	if words == "" || strings.Contains(words, secret) {
		return ""
	}
	return fmt.Sprintf(": “%.200s”", words)
}
