package discord_test

import (
	"strings"
	"testing"

	"skald/events"
	"skald/internal/discord"
)

const threadRequired = `{"message": "Webhooks posted to forum channels must have a thread_name or thread_id", "code": 220001}`

func TestAForumGetsOneThreadAndAnotherIfThatIsDeleted(t *testing.T) {
	c := newChannel(t,
		answer(400, threadRequired), answer(200, `{"channel_id": "41"}`), answer(200, `{"channel_id": "41"}`),
		answer(400, `{"message": "Unknown Channel", "code": 10003}`), answer(200, `{"channel_id": "42"}`))
	o := discord.OutboxOf(t.TempDir(), "club")
	check(t, o.Set(c.URL+secret, events.Head{Seq: 1}, []string{"a", "b", "c", "d"}))
	if status := send(t, o); status.Sent != 4 || status.Problem != "" || c.heard() != "aabccd" {
		t.Fatalf("%+v, and the channel heard %s", status, c.heard())
	}
	const begins = `"thread_name":"Campaign news: club"`
	for i, want := range []string{"", begins, "thread_id=41", "thread_id=41", begins, "thread_id=42"} {
		if !strings.Contains(c.requests[i], want) || strings.Count(c.requests[i], "thread_") != min(len(want), 1) {
			t.Errorf("request %d is %s, want it with just %s", i, c.requests[i], want)
		}
	}
}

func TestDiscordsExplanationIsShownAndAChannelsFaultDropsNothing(t *testing.T) {
	for _, c := range []struct {
		body, says string
		waiting    int
	}{
		{`{"message": "A tag is required", "code": 40067}`, "“A tag is required”", 1},
		{`{"message": "Blocked\u001bby AutoMod", "code": 200000}`, "“Blocked by AutoMod”", 0},
		{`{"message": "No route to ` + secret + `"}`, "400 Bad Request", 0},
	} {
		status := send(t, outboxFor(t, newChannel(t, answer(400, c.body)).URL, "a"))
		if !strings.HasSuffix(status.Problem, c.says) || status.Waiting != c.waiting {
			t.Errorf("%s gives %+v", c.body, status)
		}
	}
}
