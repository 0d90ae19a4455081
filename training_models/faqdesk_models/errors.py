"""Errors meant for users: each message gives the cause and the remedy, and needs no traceback."""


class FaqdeskError(Exception):
    """Base of every error that a user can put right."""


class DataError(FaqdeskError):
    """The questions, answers or sheets cannot be used as they are."""


class OptionError(FaqdeskError):
    """An option is unknown, or its value is not allowed."""


class EncoderError(FaqdeskError):
    """The pretrained encoder cannot be fetched or read."""


class ArchiveError(FaqdeskError):
    """A saved model is damaged, or comes from a later release."""
