package terminal

// DemoRemark tells the next part of the demo's story.
func (p *Page) DemoRemark(remark string) {
	p.Line("")
	p.hanging("# ", p.paint(alert, remark))
}

// DemoCommand shows a command as if someone had typed it.
func (p *Page) DemoCommand(command string) {
	p.Line("")
	p.Line(p.paint(bold, "$ skald "+command))
	p.Line("")
}

// DemoOver says how to look around the demo's campaign.
func (p *Page) DemoOver(program, data string, onMap bool) {
	skald := argument(program) + " --data " + argument(data)
	if onMap {
		p.DemoRemark("Open the map in the browser, to replay the war and play it on, or draw it for the chat.")
		p.Next(skald+" serve --open", skald+" map draw --output map.png")
		return
	}
	p.DemoRemark("That was the whole campaign. Open it in the browser, or replay any of its games.")
	p.Next(skald+" serve --open", skald+" game replay g8")
}
