"""Runs a model's graph for each message, with Rasa's results and less of its work."""

from graphlib import TopologicalSorter
from typing import Any

from rasa.core.policies.ensemble import DefaultPolicyPredictionEnsemble
from rasa.core.policies.memoization import AugmentedMemoizationPolicy, MemoizationPolicy
from rasa.core.policies.policy import Policy
from rasa.core.policies.rule_policy import RulePolicy
from rasa.engine.constants import PLACEHOLDER_TRACKER
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.shared.core.events import ActionExecuted, ActionExecutionRejected
from rasa.shared.core.trackers import DialogueStateTracker

Outputs = dict[str, tuple[str, Any]]

_LONGEST_STORY = 20  # in turns, for a policy with no `max_history`


class DirectRunner(DaskGraphRunner):
    """Calls the nodes in an order that it works out once. Dask plans each run anew."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._orders: dict[tuple[str, ...], list[str]] = {}
        self._rules = self._nodes_of(RulePolicy)
        self._outranked = self._memories_below_rules()

    def run(
        self, inputs: dict[str, Any] | None = None, targets: list[str] | None = None
    ) -> dict[str, Any]:
        targets = targets or self._graph_schema.target_names
        outputs: Outputs = {name: (name, value) for name, value in (inputs or {}).items()}
        for name in self._order(tuple(targets)):
            if name in self._outranked and name not in targets and self._rule_is_sure(outputs):
                outputs[name] = (name, None)  # The ensemble passes over what is no prediction.
            elif name not in outputs:
                needs = self._graph_schema.nodes[name].needs.values()
                given = [outputs[need] for need in needs if need in outputs]
                outputs[name] = self._instantiated_nodes[name](*given)
        return dict(outputs[target] for target in targets)

    @property
    def turns_in_view(self) -> int:
        """How far back the policies that learn from stories can look."""
        parts = [node._component for node in self._instantiated_nodes.values()]
        learned = [p for p in parts if isinstance(p, Policy) and not isinstance(p, RulePolicy)]
        histories = [getattr(policy.featurizer, "max_history", None) for policy in learned]
        return max((history or _LONGEST_STORY for history in histories), default=0)

    def _order(self, targets: tuple[str, ...]) -> list[str]:
        if targets not in self._orders:
            nodes = self._graph_schema.minimal_graph_schema(list(targets)).nodes
            sorter = TopologicalSorter({name: node.needs.values() for name, node in nodes.items()})
            for memory in self._outranked:
                sorter.add(memory, *self._rules)
            self._orders[targets] = [name for name in sorter.static_order() if name in nodes]
        return self._orders[targets]

    def _nodes_of(self, *classes: type) -> list[str]:
        return [name for name, node in self._graph_schema.nodes.items() if node.uses in classes]

    def _memories_below_rules(self) -> list[str]:
        """Give the policies that cannot beat a sure rule, and have no events to add to it.

        Recalling a story is most of a turn's cost, and a rule decides nearly every turn.
        """
        if not self._rules or not self._nodes_of(DefaultPolicyPredictionEnsemble):
            return []
        memories = self._nodes_of(MemoizationPolicy, AugmentedMemoizationPolicy)
        rank = {name: self._instantiated_nodes[name]._component.priority for name in memories}
        top = self._instantiated_nodes[self._rules[0]]._component.priority
        return [name for name in memories if rank[name] < top]

    def _rule_is_sure(self, outputs: Outputs) -> bool:
        _, prediction = outputs[self._rules[0]]
        _, tracker = outputs[PLACEHOLDER_TRACKER]
        return prediction.max_confidence >= 1 and not _follows_a_rejection(tracker)


def _follows_a_rejection(tracker: DialogueStateTracker) -> bool:
    """The ensemble then strikes out the rejected action, which may be the rule's."""
    for event in reversed(tracker.events):
        if isinstance(event, ActionExecutionRejected | ActionExecuted):
            return isinstance(event, ActionExecutionRejected)
    return False
