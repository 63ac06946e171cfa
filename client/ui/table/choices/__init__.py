"""One class for each kind of prompt: what lights up, what a click does, and what the bar offers."""
