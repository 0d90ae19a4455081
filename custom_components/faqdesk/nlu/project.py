"""Facts about the project that Rasa passes to no component."""

import base64
import re
import zlib
from pathlib import Path
from typing import Any

from rasa.core.policies.memoization import MemoizationPolicy
from rasa.engine.caching import LocalTrainingCache
from rasa.engine.graph import ExecutionContext
from rasa.engine.storage.storage import ModelStorage
from rasa.graph_components.providers.nlu_training_data_provider import NLUTrainingDataProvider
from rasa.shared.constants import DEFAULT_CONFIG_PATH
from rasa.shared.utils.io import read_yaml_file

from faqdesk_models.text.languages import base_language

EPOCH_FRACTION = "finetuning_epoch_fraction"


def own_options(config: dict[str, Any]) -> dict[str, Any]:
    """Give a component's options without the one that Rasa adds."""
    return {key: value for key, value in config.items() if key != EPOCH_FRACTION}


def store_folder(name: str) -> Path:
    """Give a place for trained networks, beside Rasa's own cache."""
    return LocalTrainingCache._get_cache_location().parent / name


def training_language(context: ExecutionContext) -> str:
    nodes = context.graph_schema.nodes.values()
    providers = [node for node in nodes if node.uses is NLUTrainingDataProvider]
    return base_language(providers[0].config.get("language") if providers else None)


def language_in_config_file() -> str:
    """For cache keys: Rasa's own do not change with `language`, and are made without a context."""
    config = read_yaml_file(DEFAULT_CONFIG_PATH) if Path(DEFAULT_CONFIG_PATH).is_file() else None
    return str(config.get("language")) if isinstance(config, dict) else ""


def dialogues_use(intent: str, storage: ModelStorage, context: ExecutionContext) -> bool:
    """Tell whether the loaded model has memorised a rule or a story with this intent."""
    mention = re.compile(rf'intent"?: "?{re.escape(intent)}\b')
    for node in context.graph_schema.nodes.values():
        if issubclass(node.uses, MemoizationPolicy) and node.resource:
            config = node.uses.get_default_config() | node.config
            policy = node.uses.load(config, storage, node.resource, context)
            if config.get("enable_feature_string_compression"):
                states = [zlib.decompress(base64.b64decode(key)).decode() for key in policy.lookup]
            else:
                states = list(policy.lookup.get("rules", policy.lookup))
            if any(map(mention.search, states)):
                return True
    return False
