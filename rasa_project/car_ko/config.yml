recipe: default.v1
assistant_id: "car_ko"
language: "ko"

importers:
  - name: faqdesk.SheetImporter

pipeline:
  - name: faqdesk.MultilingualTokenizer
  - name: faqdesk.QuestionDetector
  - name: faqdesk.FAQClassifier

policies:
  - name: RulePolicy
  - name: AugmentedMemoizationPolicy
    max_history: 3
