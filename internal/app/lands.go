package app

import (
	"cmp"

	"skald/internal/command/lands"
	"skald/internal/fault"
	"skald/internal/render/warmap"
	"skald/internal/view"
	"skald/projections"
)

// The operations on a campaign's map.
var (
	ListLands = query("list-lands", "List the lands", "GET "+campaignPath+"/lands", Spectator,
		func(c *projections.Campaign, in MapAt) ([]view.Land, error) { return view.Lands(c.Loaded, in.Round) })

	GiveLand = deed[lands.Give]("give-land", "Hand a land over", "PUT "+campaignPath+"/lands/{land}/owner", Organiser)

	ShowWar = query("show-war", "See the map with its history", "GET "+campaignPath+"/map", Spectator,
		func(c *projections.Campaign, in MapAt) (view.War, error) { return view.WarAt(c.Loaded, in.Round) })

	ShowAttack = query("show-attack", "See whom a player could play for a land", "GET "+campaignPath+"/lands/{land}/attack", Spectator,
		func(c *projections.Campaign, in OneAttack) (view.Attack, error) {
			return view.AttackOn(c.Loaded, in.Land, in.Player)
		})

	DownloadMap = query("download-map", "Download the map as a picture", "GET "+campaignPath+"/map/picture", Spectator, downloadMap)
)

// MapAt picks a point of the war.
type MapAt struct {
	Round *int `json:"round,omitempty" doc:"As this round left it; 0 is the start."`
}

// MapAs chooses a picture of the map.
type MapAs struct {
	MapAt
	Format string `json:"format,omitempty" doc:"png (the default) or svg."`
}

// OneAttack names a land, and who would attack it.
type OneAttack struct {
	Land   string `json:"land"`
	Player string `json:"player"`
}

func downloadMap(c *projections.Campaign, in MapAs) (Download, error) {
	format := cmp.Or(in.Format, "png")
	if format != "png" && format != "svg" {
		return Download{}, fault.New(fault.Usage, "the map is not drawn as %s", fault.Quote(format)).Try("Choose png or svg.")
	}
	war, err := view.WarAt(c.Loaded, in.Round)
	if err != nil {
		return Download{}, err
	}
	data, err := warmap.Poster(&war, format)
	return download(c, "map", format, data), err
}
