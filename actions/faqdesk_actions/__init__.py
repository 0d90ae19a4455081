"""Actions for faqdesk bots, on rasa-sdk."""
