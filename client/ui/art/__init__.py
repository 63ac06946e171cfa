"""The drawing kit: every call paints at once, in design coordinates (1920x1080), from cached sprites.

Wherever a colour is asked for, it is "#rrggbb" or a player's colour by name. Angles are degrees clockwise from up.
"""
