"""Sentences that the command line prints in English and the window translates."""

from collections.abc import Callable
from dataclasses import dataclass, field

CONTEXT = "Message"


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Marks a text for Qt's lupdate, which looks for this name, without importing Qt."""
    return text


@dataclass(frozen=True)
class Message:
    """A sentence as an English template and its values, so that it can be translated later."""

    template: str
    values: dict[str, object] = field(default_factory=dict)

    def render(
        self, translate: Callable[[str], str] = str, name: Callable[[object], object] = str
    ) -> str:
        """Returns the sentence. `name` words values that depend on the language, such as cards."""
        values = {
            key: value.render(translate, name) if isinstance(value, Message) else name(value)
            for key, value in self.values.items()
        }
        return translate(self.template).format_map(values)


class KunstwerkError(Exception):
    """An error that a user can cause, with a message meant for them."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, values)
        super().__init__(self.message.render())
