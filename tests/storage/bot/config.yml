recipe: default.v1
assistant_id: storage-tests
language: en
importers:
  - name: faqdesk.SheetImporter
pipeline:
  - name: faqdesk.MultilingualTokenizer
  - name: faqdesk.FAQClassifier
    # Only a stored question is answered.
    answer_threshold: 0.9999
policies:
  - name: RulePolicy
  - name: AugmentedMemoizationPolicy
    max_history: 3
