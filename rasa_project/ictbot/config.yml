recipe: default.v1
assistant_id: "ictbot"
language: "vi"

importers:
  - name: faqdesk.SheetImporter

pipeline:
  - name: faqdesk.DiacriticRestorer
  - name: faqdesk.MultilingualTokenizer
  - name: faqdesk.QuestionDetector
  - name: faqdesk.FAQClassifier

policies:
  - name: RulePolicy
  - name: AugmentedMemoizationPolicy
    max_history: 3
