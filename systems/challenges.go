package systems

var keepBook = System{Name: "book", Start: func(*Game) func() { return func() {} }}
