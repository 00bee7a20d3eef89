package preview

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// paintGround fills the canvas with land and water. It works them out once for each square of four pixels.
func (c *canvas) paintGround(shore *terrain.Shore) {
	size := c.picture.Rect.Size()
	for x := 0; x < size.X; x += 2 {
		var heightM float32 // each row starts from the height of the last, so one step finds the ground
		for y := 0; y < size.Y; y += 2 {
			at := c.under(x, y, heightM)
			before := heightM
			heightM = max(shore.Height(at), 0)
			southward := (heightM - before) * c.perM * sinPitch / 2
			color := c.groundColor(shore, at).Scale(1 - 0.5*scalar.Clamp(southward, -0.4, 0.4))
			shade := color
			for i := range shade {
				shade[i] *= c.look.ShadeColor[i]
			}
			for _, pixel := range [...]int{y*size.X + x, y*size.X + x + 1, (y+1)*size.X + x, (y+1)*size.X + x + 1} {
				c.heights[pixel] = heightM - 0.03
				c.set(pixel, color)
				if c.shaded[pixel] {
					c.set(pixel, shade)
				}
			}
		}
	}
}

func (c *canvas) groundColor(shore *terrain.Shore, at mgl32.Vec2) assets.Color {
	look, depthM := c.look, shore.Distance(at)
	water := look.ShallowColor.Mix(look.DeepColor, scalar.Smoothstep(0, 1.6, depthM))
	if depthM > 0.05 {
		return water
	}
	land := look.LawnColor.Mix(look.MossColor, 0.6*scalar.Noise(at[0]/2.2, at[1]/2.2, 1))
	for cover, color := range [...]assets.Color{
		terrain.Moss: look.MossColor, terrain.Grass: look.GrassColor, terrain.Sand: look.SandColor,
		terrain.Pebbles: look.PebbleColor, terrain.Gravel: look.GravelColor,
	} {
		if terrain.Cover(cover) != terrain.NoCover {
			land = land.Mix(color, scalar.Smoothstep(-0.06, 0.06, shore.Within(at, terrain.Cover(cover))))
		}
	}
	land = land.Scale(0.95 + 0.1*scalar.Noise(at[0]*5, at[1]*5, 2))
	land = land.Mix(look.ForestColor, scalar.Smoothstep(0.8, 1.6, shore.Beyond(at)))
	return land.Mix(look.BankColor, scalar.Smoothstep(-0.22, 0, depthM)).Mix(water, scalar.Smoothstep(-0.03, 0.05, depthM))
}
