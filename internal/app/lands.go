package app

import (
	"cmp"

	"skald/internal/command/lands"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/render/report"
	"skald/internal/render/warmap"
	"skald/internal/view"
	"skald/projections"
)

// The operations on a campaign's map.
var (
	ListLands = query("list-lands", "List the lands", "GET "+campaignPath+"/lands", Spectator,
		func(c *projections.Campaign, in MapAt) ([]view.Land, error) { return view.Lands(c.Loaded, in.Round) })

	GiveLand = seasonCommand[lands.Give]("give-land", "Hand a land over", "PUT "+campaignPath+"/lands/{land}/owner", Organiser)

	ShowWar = query("show-war", "See the map with its history", "GET "+campaignPath+"/map", Spectator,
		func(c *projections.Campaign, in MapAt) (view.War, error) { return view.WarAt(c.Loaded, in.Round) })

	ShowProspects = query("show-prospects", "See what a player can do about a land", "GET "+campaignPath+"/lands/{land}/prospects", Spectator,
		func(c *projections.Campaign, in LandFor) (view.Prospects, error) {
			return view.ProspectsOf(c.Loaded, in.Land, in.Player)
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

// LandFor names a land, and who wants it.
type LandFor struct {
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

func addWar(c *projections.Campaign, site *report.Site) error {
	p, err := plan.Pinned(c.File)
	if err != nil || !p.Map.Given() {
		return err
	}
	war, err := view.WarAt(c.Loaded, nil)
	site.War, site.WarAt = &war, func(stop int) (view.War, error) { return view.WarAt(c.Loaded, &stop) }
	return err
}
