package events

import "fmt"

var picturePayloads = []Payload{PictureDrawn{}, PhotoAdded{}, PhotoLabelled{}, PhotoRemoved{}}

// Moment is a turn of a game. Turn 0 is a round's last, and round 0 is the start.
type Moment struct {
	Round int `json:"round"`
	Turn  int `json:"turn,omitempty"`
}

// String writes the moment as R or R.T.
func (m Moment) String() string {
	if m.Turn == 0 {
		return fmt.Sprint(m.Round)
	}
	return fmt.Sprintf("%d.%d", m.Round, m.Turn)
}

// PictureDrawn adds a line to a game's picture. It is no action, and belongs to no revision.
type PictureDrawn struct {
	Game    GameID  `json:"game"`
	At      Moment  `json:"at"`
	Line    Text    `json:"line"`
	Effects Effects `json:"effects"` // each is a [Stroke]
}

// PhotoID names a photo within its campaign: "ph1", "ph2" and so on.
type PhotoID string

// Image is a JPEG that is stored beside the events, under its hash.
type Image struct {
	SHA256 Hash `json:"sha256"`
	Width  int  `json:"width"`
	Height int  `json:"height"`
}

// PhotoAdded follows the storing of a photo's bytes.
type PhotoAdded struct {
	Photo PhotoID `json:"photo"`
	Image
	Game    GameID `json:"game,omitempty"` // none for that of a claim between games
	At      Moment `json:"at,omitzero"`
	Caption string `json:"caption,omitempty"`
	// Evidence means that a statement or a claim of the same command names it.
	Evidence bool `json:"evidence,omitempty"`
}

// PhotoLabelled gives a photo another turn and caption.
type PhotoLabelled struct {
	Photo   PhotoID `json:"photo"`
	Game    GameID  `json:"game"`
	At      Moment  `json:"at"`
	Caption string  `json:"caption,omitempty"`
}

// PhotoRemoved is followed by the deletion of the bytes, unless another photo has the same.
type PhotoRemoved struct {
	Photo  PhotoID `json:"photo"`
	Game   GameID  `json:"game,omitempty"`
	Reason string  `json:"reason"`
}

func (PictureDrawn) payloadType() string  { return "picture-drawn" }
func (PhotoAdded) payloadType() string    { return "photo-added" }
func (PhotoLabelled) payloadType() string { return "photo-labelled" }
func (PhotoRemoved) payloadType() string  { return "photo-removed" }

func (p PictureDrawn) game() GameID  { return p.Game }
func (p PhotoAdded) game() GameID    { return p.Game }
func (p PhotoLabelled) game() GameID { return p.Game }
func (p PhotoRemoved) game() GameID  { return p.Game }
