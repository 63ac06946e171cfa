"""What joins two wormhole tables. It is plain data and plain messages, whatever carries them."""
