package systems

var renewArt = System{Name: "renewal", Start: func(*Game) func() { return func() {} }}
