"""Chooses the few events of a conversation that its next turn can depend on.

Rasa replays every event of a session several times for each message. A window gives the same
slots, form and predictions from a number of events that does not grow.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence

from rasa.shared.core.events import (
    ActionExecuted,
    ActionExecutionRejected,
    ActiveLoop,
    BotUttered,
    ConversationPaused,
    ConversationResumed,
    DefinePrevUserUtteredFeaturization,
    EntitiesAdded,
    Event,
    ReminderScheduled,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

Turn = list[Event]

# What policies see of a turn
_STEPS = (
    UserUttered,
    ActionExecuted,
    ActionExecutionRejected,
    DefinePrevUserUtteredFeaturization,
    EntitiesAdded,
)


def window_of(events: Sequence[Event], size: int) -> list[Event]:
    """Give the session's last `size` turns whole, after what still matters of those before."""
    session = list(events[_last_position(events, SessionStarted) :])
    starts = [at for at, event in enumerate(session) if isinstance(event, UserUttered)]
    if len(starts) <= size:
        return session
    older, recent = session[: starts[-size]], session[starts[-size] :]
    turns, standing = _turns(_applied(older)), _turns(_applied(session))
    # Stories pass over the turns that rules decided, and so may reach far back.
    in_stories = [turn for turn in standing if _is_seen_by_stories(turn)]
    needed = [*standing[-size:], *in_stories[-size:], *_turns_with_a_role(turns)]
    opening = [event for event in older if isinstance(event, SessionStarted | Restarted)][-1:]
    return [*opening, *_condensed(turns, {id(turn[0]) for turn in needed}), *recent]


def _last_position(events: Sequence[Event], kind: type[Event]) -> int:
    return max((at for at, event in enumerate(events) if isinstance(event, kind)), default=0)


def _applied(events: list[Event]) -> list[Event]:
    """Leave out what was undone, and the questions and replies within a form."""
    tracker = DialogueStateTracker("", None)
    tracker.events.extend(events)
    return tracker.applied_events()


def _turns(events: list[Event]) -> list[Turn]:
    turns: list[Turn] = []
    for event in events:
        if isinstance(event, UserUttered) or not turns:
            turns.append([])
        turns[-1].append(event)
    return turns


def _is_seen_by_stories(turn: Turn) -> bool:
    return any(isinstance(event, ActionExecuted) and not event.hide_rule_turn for event in turn)


def _turns_with_a_role(turns: list[Turn]) -> list[Turn]:
    def last_with(fits: Callable[[Event], bool]) -> list[Turn]:
        return [turn for turn in turns if any(map(fits, turn))][-1:]

    # A look-up takes "it" to mean the entity that was named last.
    naming = last_with(lambda event: isinstance(event, UserUttered) and bool(event.entities))
    needed = [*turns[:1], *turns[-1:], *naming]
    loops = [event for turn in turns for event in turn if isinstance(event, ActiveLoop)]
    if loops and (form := loops[-1].name):
        # Where the open form began, and whether it last ran or last let a message pass
        needed += last_with(lambda event: event is loops[-1])
        needed += last_with(lambda e: isinstance(e, ActionExecuted) and e.action_name == form)
        needed += last_with(lambda event: isinstance(event, ActionExecutionRejected))
    return needed


def _condensed(turns: list[Turn], needed: set[int]) -> Iterator[Event]:
    """Keep the needed turns' steps, and between two steps the last change to each thing."""
    changes: dict[Hashable, Event] = {}
    for turn in turns:
        for event in turn:
            if not isinstance(event, _STEPS):
                changes.pop(thing := _thing_changed_by(event), None)
                changes[thing] = event
            elif id(turn[0]) in needed:
                yield from changes.values()
                changes.clear()
                yield event
    yield from changes.values()


def _thing_changed_by(event: Event) -> Hashable:
    if isinstance(event, SlotSet):
        return SlotSet, event.key
    if isinstance(event, ActiveLoop):
        return ActiveLoop, event.name is None
    if isinstance(event, ReminderScheduled):
        return ReminderScheduled, event.name
    if isinstance(event, ConversationPaused | ConversationResumed):
        return ConversationPaused
    if isinstance(event, BotUttered):
        return BotUttered, "look_up" in event.metadata
    return event.type_name
