"""`faqdesk erase`"""

from pathlib import Path

import click

from faqdesk.cli.database import project_database


@click.command()
@click.argument("conversations", nargs=-1)
@click.option("--contact", help="Erase each conversation that left this e-mail address or number.")
def erase(conversations: tuple[str, ...], contact: str | None) -> None:
    """Erase CONVERSATIONS for good: their messages, logged questions, thumbs and tickets."""
    from faqdesk.questions.erasing import accepted_from, conversations_with, other_store
    from faqdesk_actions.retention import erase_conversation

    if not conversations and contact is None:
        raise click.UsageError("Give a conversation's id, or --contact.")
    project, unknown = Path.cwd(), []
    with project_database() as database:
        if contact is not None:
            found = conversations_with(database, contact)
            unknown += [] if found else [contact]
            conversations += tuple(found)
        for conversation in dict.fromkeys(conversations):
            accepted = accepted_from(database, project, conversation)
            counts = erase_conversation(database, conversation)
            if not any(counts.values()):
                unknown.append(conversation)
                continue
            erased = ", ".join(f"{table} {count}" for table, count in counts.items())
            click.echo(f"Erased {conversation!r}: {erased}.")
            for place in accepted:
                click.echo(f"{place} holds one of its questions. Remove the row if it is personal.")
    if store := other_store(project):
        click.echo(
            f"The tracker store {store!r} keeps its own copy of the messages. Erase it there."
        )
    if unknown:
        raise click.ClickException(
            f"Nothing is stored about {', '.join(map(repr, unknown))}. "
            "`faqdesk tickets` lists conversations' ids and contacts."
        )
