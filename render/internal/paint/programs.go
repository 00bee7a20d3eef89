package paint

// programs lists every shader that the game compiles: its own file, then the shared ones that it names. It lets a mod's
// shaders be checked before there is a window. A test checks that the list is complete.
var programs = [][]string{
	{"air_mirror", "mirror"},
	{"bead"},
	{"bed", "ground", "stones"},
	{"card_face", "card_shapes"},
	{"card_frame", "card_shapes"},
	{"card_land", "card_shapes"},
	{"card_pane", "card_shapes"},
	{"card_pond", "card_shapes"},
	{"card_prop", "card_shapes", "foliage"},
	{"card_slab", "card_shapes"},
	{"caustics", "waves"},
	{"contact"},
	{"dragonfly", "relief", "airborne"},
	{"dry", "veil"},
	{"edging", "ground", "stones"},
	{"egg"},
	{"glitter", "waves", "relief"},
	{"grass"},
	{"ground_mirror", "relief", "mirror"},
	{"ground_relief", "ground", "relief"},
	{"koi", "koi_coat", "koi_light", "koi_water", "koi_mesh", "koi_quality", "koi_scales", "koi_fin", "koi_pond", "koi_head", "koi_doitsu"},
	{"koi_far", "koi_coat", "koi_light", "koi_water", "koi_outline"},
	{"koi_middle", "koi_coat", "koi_light", "koi_water", "koi_mesh", "koi_quality", "koi_scales", "koi_fin", "koi_pond"},
	{"koi_shadow", "koi_outline"},
	{"koi_wake"},
	{"lamp"},
	{"land", "ground", "stones"},
	{"leaf", "relief", "airborne", "foliage"},
	{"mote", "relief", "airborne"},
	{"pour", "relief", "airborne"},
	{"scale"},
	{"scenery"},
	{"scenery_mirror", "relief", "mirror"},
	{"scenery_relief", "relief"},
	{"shade"},
	{"sunken"},
	{"tile", "tile_alpha"},
	{"tile_blended", "tile_alpha"},
	{"ui"},
	{"ui_pool"},
	{"water", "waves", "relief", "mirror", "veil"},
	{"zero"},
}

// programSwitches names the constants that a program is given.
var programSwitches = map[string][]string{
	"land":  {"Bank"},
	"water": {"Reflections", "GapClosing", "Refraction", "Meniscus", "WetShore", "Filtered", "Glints"},
}
