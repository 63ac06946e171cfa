"""The rules. Nothing here touches a screen, a socket, a clock, a file or global randomness."""
