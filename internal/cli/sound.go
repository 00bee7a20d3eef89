package cli

type soundCommand struct{}
