"""The parts of a Telegram update that the bot acts on."""

from pydantic import BaseModel


class Chat(BaseModel):
    id: int
    type: str = ""


class Location(BaseModel):
    longitude: float
    latitude: float


class Message(BaseModel):
    chat: Chat
    text: str | None = None
    caption: str | None = None
    location: Location | None = None


class Press(BaseModel):
    id: str
    data: str = ""
    message: Message | None = None


class Update(BaseModel):
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: Press | None = None

    @property
    def chat(self) -> str | None:
        message = self.callback_query.message if self.callback_query else self._written
        return str(message.chat.id) if message else None

    @property
    def text(self) -> str | None:
        """What the visitor typed; for a location, the JSON that Rasa's own channel makes."""
        if self.message and (place := self.message.location):
            return f'{{"lng":{place.longitude}, "lat":{place.latitude}}}'
        return (self._written.text or self._written.caption) if self._written else None

    @property
    def _written(self) -> Message | None:
        return self.message or self.edited_message
