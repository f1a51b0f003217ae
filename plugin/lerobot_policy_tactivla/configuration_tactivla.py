from dataclasses import dataclass
from typing import NoReturn

from lerobot.configs import PreTrainedConfig


@PreTrainedConfig.register_subclass("tactivla")
@dataclass
class TactivlaConfig(PreTrainedConfig):
    embodiment: str = ""
    action_feature_names: list[str] | None = None

    observation_delta_indices = action_delta_indices = reward_delta_indices = None

    def validate_features(self) -> None:
        "The policy checks its own inputs."

    def get_optimizer_preset(self) -> NoReturn:
        raise NotImplementedError("Train with `tactivla run train_vla`.")

    get_scheduler_preset = get_optimizer_preset
