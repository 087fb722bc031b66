"""The loop, the board view, widgets, tweens, text and audio: what every scene is made of."""
