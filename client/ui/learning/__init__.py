"""The lessons and tips, as the window shows them."""
