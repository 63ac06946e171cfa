"""What any game here is made of: prompts, answers, a seeded shuffle and forgiving names."""
