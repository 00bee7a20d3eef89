package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

type swimming struct {
	CruiseSpeed   float32 `range:"0.05,1" unit:"m/s"`
	BurstSpeed    float32 `range:"0.1,3" unit:"m/s"`
	WinterPace    float32 `range:"0.3,1"`
	BurstEvery    float32 `range:"1,600" unit:"s"`
	BurstShortest float32 `range:"0.1,10" unit:"s"`
	BurstLongest  float32 `range:"0.1,10" unit:"s"`
	SpeedUpTime   float32 `range:"0.1,10" unit:"s"`
	GlideTime     float32 `range:"0.1,20" unit:"s"`
	BrakeTime     float32 `range:"0.05,3" unit:"s"`
	BeatsPerMetre float32 `range:"0.2,5"`

	TurnLimit     float32 `range:"10,360" unit:"°/s"`
	TurnRadius    float32 `range:"0.1,2" unit:"body lengths"`
	PivotSpeed    float32 `range:"10,180" unit:"°/s"`
	TurnTime      float32 `range:"0.05,3" unit:"s"`
	Wander        float32 `range:"0,3"`
	TurnBackEvery float32 `range:"1,600" unit:"s"`
	Patience      float32 `range:"1,600" unit:"s"`
	TurnBackCopy  float32 `range:"0,1"`
	WhimCompany   int     `range:"0,50"`

	RepelRange   float32 `range:"0.1,3" unit:"m"`
	AlignRange   float32 `range:"0.1,5" unit:"m"`
	AttractRange float32 `range:"0.5,5" unit:"m"`
	BankRange    float32 `range:"0.3,5" unit:"m"`
	Repel        float32 `range:"0,20"`
	Align        float32 `range:"0,20"`
	Attract      float32 `range:"0,20"`
	Bank         float32 `range:"0,20"`
	Lure         float32 `range:"0,20"`
	Foresight    float32 `range:"0,5"`
	Spread       float32 `range:"0,20"`
	Circle       float32 `range:"0,20"`
	CircleFrom   float32 `range:"0,10" unit:"/m²"`
	Stroll       float32 `range:"0,10"`
	PassOver     float32 `range:"0,1"`
	FeedingRoom  float32 `range:"0.05,1"`

	DepthEvery   float32 `range:"1,600" unit:"s"`
	SurfaceEvery float32 `range:"1,3600" unit:"s"`
	ClimbSpeed   float32 `range:"0.02,1" unit:"m/s"`
	SidleSpeed   float32 `range:"0,0.3" unit:"m/s"`
	JostleSpeed  float32 `range:"0,0.3" unit:"m/s"`
	Insist       float32 `range:"0,1" unit:"m/s²"`
	StartleRange float32 `range:"0,10" unit:"m"`
	GulpPitch    float32 `range:"0,28" unit:"°"`
	RethinkTicks int     `range:"1,16"`
}

var swimTuning = assets.Register[swimming]("swim")

// swimKoi moves each koi toward what it last decided.
var swimKoi = System{Name: "swim", Start: func(g *Game) func() {
	koi := sharedCrowd.Of(g.World)
	return func() {
		t, dt := swimTuning.Of(g.Tuning), g.TickS()
		speedUp := scalar.Ease(dt, t.SpeedUpTime)
		glide := scalar.Ease(dt, t.GlideTime)
		brake := scalar.Ease(dt, t.BrakeTime)
		turning := scalar.Ease(dt, t.TurnTime)
		easings := [...]float32{glide, speedUp, brake}
		sidleM := max(t.SidleSpeed, t.JostleSpeed) * dt
		koi.query.Refresh()
		for i, p := range koi.poses {
			s := koi.swims[i]
			short := s.WantedMps - s.SpeedMps
			s.SpeedMps += short * easings[max(count(short > 0), 2*count(s.Braking))]
			s.TurnRadps += (s.WantedRadps - s.TurnRadps) * turning
			s.ClimbMps += (scalar.Clamp((s.WantedY-p.At[1])*2, -t.ClimbSpeed, t.ClimbSpeed) - s.ClimbMps) * turning

			stepM := s.SpeedMps * dt
			turn(p, s.TurnRadps*dt, stepM)
			to := mgl32.Vec2{p.At[0] + p.Heading[0]*stepM + s.Sidle[0]*dt, p.At[2] + p.Heading[1]*stepM + s.Sidle[1]*dt}
			s.ClearM -= stepM + sidleM
			if s.ClearM < 0 {
				to, s.ClearM = keepOffBank(g.Shore, p, to)
				heldBack(s, to.Sub(p.Ground()).Dot(p.Heading), dt, turning)
			}
			p.At = mgl32.Vec3{to[0], p.At[1] + s.ClimbMps*dt, to[1]}

			// The tail works to gain speed and rests in a glide. The pectorals fan out to brake, turn and hover.
			p.Effort += (scalar.Clamp(0.3+s.WantedMps*0.5+short*1.2, 0.12, 1) - p.Effort) * turning
			p.Fan += (scalar.Clamp(1.25-s.SpeedMps*1.6+scalar.Abs(s.TurnRadps)*0.35-short*0.6, 0, 1) - p.Fan) * turning
			p.Pitch = scalar.Clamp(s.ClimbMps/(s.SpeedMps+0.35), -0.5, 0.5)
			if s.Gulping || p.Gape > 0 {
				gulp(p, s, t, turning)
			}
			beat(p, t.BeatsPerMetre*(stepM+0.45*p.Effort*dt)/(0.25+p.LengthM*0.85))
		}
	}
}}

// heldBack has a koi that the bank let advance only so far lose its speed, and count the time that it is held fast.
func heldBack(s *c.Swim, advancedM, dt, easing float32) {
	const slackMps = 0.03
	if advancedM < 0.3*s.SpeedMps*dt {
		s.StalledS += 2 * dt // twice what backOut takes off
	}
	s.SpeedMps = scalar.Mix(s.SpeedMps, scalar.Clamp(advancedM/dt+slackMps, 0, s.SpeedMps), easing)
}

// gulp opens or shuts a koi's mouth, and lifts its nose to the surface with it.
func gulp(p *c.Pose, s *c.Swim, t *swimming, easing float32) {
	const shut = -0.05 // a little past 0, so that the easing gets there
	wanted := float32(shut)
	if s.Gulping {
		wanted = 1
	}
	p.Gape = max(0, scalar.Mix(p.Gape, wanted, easing))
	p.Pitch = scalar.Mix(p.Pitch, mgl32.DegToRad(t.GulpPitch), p.Gape)
}

// turn swings the head through a small angle, and slides the body a step along the path that the head swam.
func turn(p *c.Pose, angle, stepM float32) {
	x, z := p.Heading[0]-p.Heading[1]*angle, p.Heading[1]+p.Heading[0]*angle
	unit := 1.5 - 0.5*(x*x+z*z) // one Newton step keeps the length at 1
	p.Heading = mgl32.Vec2{x * unit, z * unit}

	const stiffest = 0.62 // radians between neighbouring joints
	slide := scalar.Clamp(stepM*c.Joints/((1-c.Shoulder)*p.LengthM), 0, 1)
	var ahead float32
	for j := range p.Bend {
		behind := p.Bend[j] - angle
		ahead += scalar.Clamp((behind-ahead)*(1-slide), -stiffest, stiffest)
		p.Bend[j] = ahead
	}
}

func beat(p *c.Pose, beats float32) {
	p.Beat += beats
	p.Beat -= float32(int(p.Beat))
}

// keepOffBank slides a step along the bank if it would come too close, and says how much room is left.
func keepOffBank(shore *terrain.Shore, p *c.Pose, to mgl32.Vec2) (mgl32.Vec2, float32) {
	need := bankClearance(p)
	spare := shore.Room(to) - need
	if spare < 0 {
		to = to.Add(shore.Offshore(to).Mul(min(-spare, 0.05)))
	}
	if !shore.Contains(to) || spare < 0 && shore.Room(to) < min(need*0.97, shore.Room(p.Ground())) {
		return p.Ground(), 0
	}
	// The field is not an exact distance, and knows nothing of the rim, which is far from every pond.
	return to, scalar.Clamp(spare*0.5, 0, 1)
}
