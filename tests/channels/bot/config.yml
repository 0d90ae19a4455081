recipe: default.v1
assistant_id: channel-tests
language: en
importers:
  - name: faqdesk.SheetImporter
pipeline:
  - name: faqdesk.MultilingualTokenizer
  - name: faqdesk.FAQClassifier
    # Only a stored question is answered, and any question near an FAQ gets suggestions.
    answer_threshold: 0.999
    suggest_threshold: 0.15
policies:
  - name: RulePolicy
