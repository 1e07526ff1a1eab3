package seasonlog

import (
	"skald/campaign"
	"skald/internal/command/challenges"
	"skald/internal/command/rounds"
)

func schedule(a arguments) campaign.Command {
	return rounds.Schedule{Begins: a.value("begins"), Every: a.value("every"), Auto: a.has("auto")}
}

func dates(_ *Club, a arguments) ([]campaign.Command, error) {
	round, err := numberOrNone(a.words[:1])
	return []campaign.Command{rounds.SetDays{Round: round, From: a.words[1], To: a.words[2]}}, err
}

func issue(a arguments) campaign.Command {
	return challenges.Issue{Player: a.words[0], Opponent: a.words[1], Stake: a.value("stake")}
}

func answer[C interface {
	campaign.Command
	~struct {
		ID int `json:"id"`
	}
}](_ *Club, a arguments) ([]campaign.Command, error) {
	id, err := numberOrNone(a.words)
	return []campaign.Command{C{ID: id}}, err
}
