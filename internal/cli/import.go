package cli

type importCommand struct{}
