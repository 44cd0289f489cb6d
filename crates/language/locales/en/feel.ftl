### Sound and colours, in Settings.

sound = Sound
sound-auto-on = auto (on)
sound-auto-off = auto (off)
volume = Volume
colour-blind = Colour-blind palette
