package systems

var soundGarden = System{Name: "ambience", Start: func(*Game) func() { return func() {} }}
