"""The scenes' controls: buttons, fields and lists that scale with their scene."""
