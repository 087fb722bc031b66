"""The widgets that screens are built from: buttons, labels, lists, cards and text input."""
