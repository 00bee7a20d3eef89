package item

// SteppingStone is one flat stone of a path.
var SteppingStone = Register(Definition{
	Number:    1,
	Name:      "stepping stone",
	Build:     builder((*maker).steppingStone),
	Footprint: fixedFootprint(Disc{RadiusM: stepRadiusM}),
})

const (
	stepRadiusM = 0.3
	stepHeightM = 0.07
)

func (m *maker) steppingStone() {
	look := m.stone()
	look.color = look.color.Mix(m.GraniteColor, 0.3)
	look.moss = 0
	look.shadeM = stepHeightM
	m.slab(stepRadiusM, stepHeightM, look)
}
