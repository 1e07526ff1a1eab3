// Package discord words a campaign's news for a club's chat, and posts it to a webhook.
package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"skald/internal/fault"
)

const (
	patience = 15 * time.Second
	// longestWait keeps a wild figure from a server from silencing the webhook for good.
	longestWait = 24 * time.Hour
	// suppressEmbeds is the flag that keeps a link in someone's text from unfolding.
	suppressEmbeds = 1 << 2
)

// A redirect would take the message to an address that nobody chose.
var client = &http.Client{Timeout: patience, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// CheckURL refuses an address that is no webhook's. Unless anywhere is set, it must be Discord's own.
// No refusal quotes the address, since it is a secret.
func CheckURL(address string, anywhere bool) error {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Scheme != "https" && u.Scheme != "http" {
		return fault.New(fault.Malformed, "that is not the address of a webhook").
			Try("In Discord, open the channel's settings, then Integrations and Webhooks, and choose Copy Webhook URL.")
	}
	host := strings.ToLower(u.Host)
	discords := slices.Contains([]string{"discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"}, host)
	ip, _ := netip.ParseAddr(u.Hostname())
	switch {
	case !discords && !anywhere:
		return fault.New(fault.Forbidden, "that address is not Discord's").
			Try("Whoever runs the server can set another, from the command line.")
	case u.Scheme == "http" && !ip.IsLoopback() && u.Hostname() != "localhost":
		return fault.New(fault.Malformed, "a webhook's address is a secret, and http would show it to the network").
			Try("Use https.")
	case discords && !strings.Contains(u.Path, "/webhooks/"):
		return fault.New(fault.Malformed, "that is a link to Discord, but not to a webhook").
			Try("Open the channel's settings, then Integrations and Webhooks, and choose Copy Webhook URL.")
	}
	return nil
}

type message struct {
	Content         string `json:"content"`
	ThreadName      string `json:"thread_name,omitempty"`
	Flags           int    `json:"flags"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
}

// post sends the first message that waits. In a forum that has no thread of Skald's, it begins one with the title.
func (h *hook) post(ctx context.Context, title string) reply {
	request, err := h.newRequest(ctx, title)
	if err != nil {
		return reply{verdict: revoked, problem: "the address cannot be read"}
	}
	response, err := client.Do(request)
	if err != nil {
		return reply{verdict: failed, problem: describe(err)}
	}
	defer response.Body.Close()
	return h.readReply(response)
}

func (h *hook) newRequest(ctx context.Context, title string) (*http.Request, error) {
	m := message{Content: h.Waiting[0], Flags: suppressEmbeds}
	if h.Forum && h.Thread == "" {
		m.ThreadName = title
	}
	body, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, h.URL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	query := request.URL.Query()
	query.Set("wait", "true") // without it, a message that is lost reports no error
	if h.Thread != "" {
		query.Set("thread_id", h.Thread)
	}
	request.URL.RawQuery = query.Encode()
	request.Header.Set("Content-Type", "application/json")
	return request, nil
}

// describe uses none of the error's words, since they hold the address.
func describe(err error) string {
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return "the server did not answer in time"
	}
	return "the server could not be reached"
}

func seconds(text string) time.Duration {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(n > 0) {
		return 0
	}
	return time.Duration(min(n, longestWait.Seconds()) * float64(time.Second))
}
