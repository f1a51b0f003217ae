"""A GPU for tests on machines that have none: its tensors report cuda:0 and are computed on the CPU.

It refuses what a real one would: tensors of two devices in one call, `.numpy()`, float64 (which Apple's lacks), and
reading or uploading values while a graph is recorded. A tensor is on it if its storage is marked, so views, parameters
and gradients need no class of their own.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

GPU, CPU = torch.device("cuda", 0), torch.device("cpu")
INDEXING = {"__getitem__", "__setitem__", "index_put", "index_put_"}
READS = {"item", "tolist", "__bool__", "__int__", "__float__", "__index__"}
MAY_MIX = {"copy_", "_has_compatible_shallow_copy_type", "__set__", "view_as", "expand_as"}
recording = threading.local()


def on_gpu(tensor: Tensor) -> bool:
    return hasattr(tensor.untyped_storage(), "on_gpu")


def tensors(value: Any) -> list[Tensor]:
    return [leaf for leaf in tree_leaves(value) if isinstance(leaf, Tensor)]


def marked(result: Any) -> Any:
    for tensor in tensors(result):
        if tensor.dtype == torch.float64:
            raise TypeError("float64 on the GPU")
        tensor.untyped_storage().on_gpu = True
    return result


def waits(name: str) -> None:
    if getattr(recording, "now", False):
        raise RuntimeError(f"{name} waits for the CPU, which a CUDA graph cannot")


def moved(tensor: Tensor, *args: Any, copy: bool = False, **kwargs: Any) -> Tensor:
    if tensor.is_meta:
        return tensor.to(*args, copy=copy, **kwargs)
    device, dtype, _, layout = torch._C._nn._parse_to(*args, **kwargs)
    to_gpu = on_gpu(tensor) if device is None else device.type == "cuda"
    to_gpu = on_gpu(args[0]) if args and isinstance(args[0], Tensor) else to_gpu
    if crosses := to_gpu != on_gpu(tensor):
        waits("a copy between devices")
    options = {"copy": copy or crosses, "memory_format": layout or torch.preserve_format}
    result = tensor.to(device if device and device.type == "meta" else CPU, dtype, **options)
    return marked(result) if to_gpu else result


class Devices(TorchFunctionMode):
    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs, name = dict(kwargs or {}), func.__name__
        name = func.__self__.__name__ if name == "__get__" else name
        if name in ("shape", "ndim", "dtype", "size", "dim", "requires_grad", "_parse_to"):
            return func(*args, **kwargs)
        if name in ("to", "cpu"):
            return moved(*args, *[CPU] * (name == "cpu"), **kwargs)
        given = tensors((args, kwargs))
        here = [tensor for tensor in given if on_gpu(tensor)]
        if (device := kwargs.get("device")) is not None:
            to_gpu = torch.device(device).type == "cuda"
            if name in ("tensor", "as_tensor"):
                return moved(torch.as_tensor(args[0], dtype=kwargs.get("dtype")), device, copy=name == "tensor")
            if to_gpu and kwargs.get("generator"):
                raise RuntimeError(f"{name}: the generator is the CPU's")
            return marked(func(*args, **kwargs | {"device": CPU})) if to_gpu else func(*args, **kwargs)
        if not here:
            return args[0] if name == "pin_memory" else func(*args, **kwargs)
        if name in ("device", "is_cuda", "is_cpu"):
            return {"device": GPU, "is_cuda": True, "is_cpu": False}[name]
        if name in ("numpy", "__array__", "pin_memory"):
            raise TypeError(f"{name} of a tensor on cuda:0")
        if name in READS:
            waits(name)
        if name in INDEXING:  # the CPU may index the GPU, and a slice may be filled from either
            indices = tensors(args[1])
            if any(index.dtype == torch.bool or not on_gpu(index) for index in indices):
                waits("such an index")
            given = indices if not on_gpu(args[0]) else tensors(args[2:]) if indices else []
            if not on_gpu(args[0]) and (any(map(on_gpu, indices)) or indices and len(args) > 2):
                raise RuntimeError(f"{name}: a tensor on the CPU meets one on cuda:0")
            given = given if on_gpu(args[0]) else []
        if name not in MAY_MIX and any(tensor.ndim and not on_gpu(tensor) for tensor in given):
            raise RuntimeError(f"{name}: a tensor on the CPU meets one on cuda:0")
        result = func(*args, **kwargs)
        return result if name in MAY_MIX and not on_gpu(args[0]) else marked(result)


class Graph(TorchDispatchMode):
    "Replays the recorded operations on the recorded memory, as a CUDA graph does."

    def __init__(self) -> None:
        super().__init__()
        self.calls: list[tuple[Any, ...]] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if func.is_view or torch.Tag.inplace_view in func.tags:
            return func(*args, **kwargs)
        if func._schema.is_mutable:  # recording changes nothing
            args, kwargs = tree_map_only(Tensor, self._saved, (args, kwargs))
        result = func(*args, **kwargs)
        self.calls.append((func, *tree_map_only(Tensor, Tensor.detach, (args, kwargs, result))))
        return result

    def _saved(self, tensor: Tensor) -> Tensor:
        self.before.append((tensor.detach(), tensor.clone()))
        return tensor

    @contextmanager
    def record(self, *_: Any, **__: Any) -> Iterator[None]:
        self.before: list[tuple[Tensor, Tensor]] = []
        with torch.random.fork_rng([]), patch.object(recording, "now", True, create=True), self:
            yield
        with torch._C.DisableTorchFunction():
            for tensor, value in reversed(self.before):
                tensor.data.copy_(value)

    def replay(self) -> None:
        with torch._C.DisableTorchFunction(), torch.no_grad(), torch.autocast("cpu", enabled=False):
            for func, args, kwargs, result in self.calls:
                for place, value in zip(tensors(result), tensors(func(*args, **kwargs))):
                    place.data.copy_(value)

    def pool(self) -> None:
        return None


def pretend_gpu() -> ExitStack:
    "In this thread and those that start later, until the result is closed."
    stack, autocast, start = ExitStack(), torch.autocast.__init__, threading.Thread._bootstrap_inner

    def in_thread(thread: threading.Thread) -> None:
        with Devices():
            start(thread)

    changes: dict[str, Callable[..., Any]] = {
        "tactivla.core.hardware._gpu_kind": lambda: "cuda",
        "threading.Thread._bootstrap_inner": in_thread,
        "torch.autocast.__init__": lambda self, device_type, *args, **kwargs: autocast(self, "cpu", *args, **kwargs),
        "torch.cuda.get_device_name": lambda _: "pretended GPU",
        "torch.cuda.mem_get_info": lambda _: (10**9, 10**9),
        "torch.cuda.CUDAGraph": Graph,
        "torch.cuda.graph": Graph.record,
    }
    for target, change in changes.items():
        stack.enter_context(patch(target, change))
    stack.enter_context(Devices())
    return stack


if __name__ == "__main__":
    threading.main_thread().pretending = pretend_gpu()  # for as long as the process lives
