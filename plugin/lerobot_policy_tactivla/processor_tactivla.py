from typing import Any

from lerobot.processor import RenameObservationsProcessorStep
from lerobot.processor.factory import make_policy_processor_pipelines


def make_tactivla_pre_post_processors_from_pretrained(preprocessor_overrides: Any = None, **_: Any) -> Any:
    "Only renaming: the policy normalises for itself."
    renaming = (preprocessor_overrides or {}).get("rename_observations_processor", {})
    return make_policy_processor_pipelines([RenameObservationsProcessorStep(**renaming)], [])
