"""Alembic runs this file. The folder has no __init__.py, or rasa-sdk would import it too."""

from alembic import context

from faqdesk_actions.database import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
