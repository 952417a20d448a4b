"""The parts of Death Note's live page. `deathnote.live_table` puts them together."""
