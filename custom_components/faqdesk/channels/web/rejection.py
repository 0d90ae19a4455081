"""The one way in which a route says no."""


class Rejection(Exception):
    """Becomes `{"error": code, "message": message}` with that status."""

    def __init__(
        self, status: int, code: str, message: str, headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers = headers or {}
