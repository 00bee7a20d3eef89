package cli

type cardsCommand struct {
	Import importCommand `cmd:"" help:"Add cards from pictures, text files of codes, or folders of either."`
	Export exportCommand `cmd:"" help:"Write a picture of each card, to trade."`
}
