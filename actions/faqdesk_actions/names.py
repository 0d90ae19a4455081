"""The names that the actions share with a project's domain."""

LOOK_UP = "action_look_up"
HAND_OFF = "action_hand_off"

LOOK_UP_PREFIX = "look_up_"  # the intent look_up_prices reads tables/prices.csv
REQUEST_PERSON = "request_person"
FALLBACK = "nlu_fallback"

ROW_ENTITY = "table_row"

REFUSAL = "utter_default"
# Named as kinds of the refusal, so that `rasa data validate` does not call them unused
SUGGESTION = "utter_default/suggest"
OFFER_PERSON = "utter_default/offer_person"
ASK_CONTACT = "utter_default/ask_contact"
BAD_CONTACT = "utter_default/bad_contact"
TICKET_OPENED = "utter_default/ticket_opened"
ASK_NAME = "utter_default/ask_name"
SUGGEST_NAME = "utter_default/suggest_name"
ASSUMED_NAME = "utter_default/assumed_name"
NOT_LISTED = "utter_default/not_listed"
UNAVAILABLE = "utter_default/unavailable"
