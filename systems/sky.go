package systems

var changeSky = System{Name: "sky", Start: func(*Game) func() { return func() {} }}
