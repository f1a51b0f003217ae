from os import PathLike
from typing import Any, NoReturn, Self

from lerobot.policies.pretrained import PreTrainedPolicy
from torch import Tensor

from tactivla.drive.hosted import Hosted
from tactivla.vla.policy import TinyVLAPolicy

from .configuration_tactivla import TactivlaConfig


class TactivlaPolicy(PreTrainedPolicy):
    config_class, name = TactivlaConfig, "tactivla"

    @classmethod
    def from_pretrained(cls, pretrained_name_or_path: str | PathLike[str], *, config: TactivlaConfig, **_: Any) -> Self:
        run = str(pretrained_name_or_path) + (f"@{config.pretrained_revision}" if config.pretrained_revision else "")
        policy = cls(config)
        policy.model = TinyVLAPolicy.load(run, device=config.device, trust_code=config.trust_remote_code)
        policy.hosted = Hosted(policy.model, config.embodiment)
        return policy

    def reset(self) -> None:
        self.hosted.reset()

    def select_action(self, batch: dict[str, Any], **_: Any) -> Tensor:
        return self.hosted.select_action(batch)

    def forward(self, *_: Any, **__: Any) -> NoReturn:
        raise NotImplementedError("LeRobot can ask this policy only for its next action.")

    get_optim_params = predict_action_chunk = forward
