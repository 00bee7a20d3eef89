package cli

type assetsCommand struct{}
