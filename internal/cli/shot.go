package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"os"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/shot"
	"nishiki/procgen/season"
)

type shotCommand struct {
	gardenFlags
	copyFlags
	Scene   string   `default:"garden" help:"What to draw."`
	Out     string   `placeholder:"FILE" help:"The PNG to write; SCENE.png if left out."`
	List    bool     `help:"Print the scenes, a name a line."`
	Size    size     `default:"1280x720" help:"The picture's size."`
	Yaw     float64  `range:"-360,360" placeholder:"DEGREES" help:"Turn the scene's camera around its target."`
	Pitch   float64  `range:"-55,55" placeholder:"DEGREES" help:"Tilt it further down, or up if negative."`
	Zoom    float64  `default:"1" range:"0.1,100" help:"Bring it this many times closer."`
	East    float64  `range:"-1000,1000" placeholder:"METRES" help:"Move its target east, or west if negative."`
	South   float64  `range:"-1000,1000" placeholder:"METRES" help:"Move its target south, or north if negative."`
	Variety string   `help:"The variety that the scenes koi, siblings and quality show."`
	Season  string   `placeholder:"spring|summer|autumn|winter" help:"Hold this season."`
	Press   []string `placeholder:"LABEL" sep:"none" help:"In a scene of the interface, then press the button with this English label or tip. Repeatable."`
	Mute    bool     `hidden:""` // a picture is always silent
}

func (s shotCommand) Run(t terminal) error {
	if s.List {
		fmt.Fprintln(t.out, strings.Join(shot.Scenes(), "\n"))
		return nil
	}
	if err := shot.Check(s.Scene); err != nil {
		return fmt.Errorf("--scene: %w", err)
	}
	if s.Season != "" {
		held := slices.IndexFunc(season.All[:], func(known season.Season) bool { return known.String() == s.Season })
		if held < 0 {
			return fmt.Errorf("--season: must be spring, summer, autumn or winter, not %q", s.Season)
		}
		s.Set = append(s.Set, "sky.hold_season=true", fmt.Sprint("sky.season=", held))
	}
	garden, err := s.garden()
	if err != nil {
		return err
	}
	garden.World, err = s.world(t)
	if err != nil {
		return err
	}
	meter := t.meter("drawing")
	picture, err := shot.Take(shot.Options{
		Garden: garden, Scene: s.Scene, Width: s.Size.width, Height: s.Size.height, Variety: s.Variety, Press: s.Press,
		YawRad: mgl32.DegToRad(float32(s.Yaw)), PitchRad: mgl32.DegToRad(float32(s.Pitch)), Zoom: float32(s.Zoom),
		AsideM: mgl32.Vec2{float32(s.East), float32(s.South)},
	})
	meter.stop()
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	if err := os.WriteFile(cmp.Or(s.Out, s.Scene+".png"), encoded.Bytes(), 0o644); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return nil
}
