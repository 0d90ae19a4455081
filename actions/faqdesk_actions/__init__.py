"""Actions for faqdesk bots, on rasa-sdk. They run in a project's folder."""
