"""`make gpu`: every recipe and view on CUDA, its results against the CPU's, resuming, and then the benchmarks.

Each step is a process of its own, so that one failure hides no other. Nothing is downloaded. Names of steps, as
arguments, run only those and leave the report as it is.
"""

import json
import os
import platform
import re
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

ROOT, STEP_LIMIT_S = Path(__file__).parents[1], 240
CHECKS = {"agreement": "GPU against CPU", "resuming": "Resuming"}
BENCHMARKS = {"chunk": "One chunk", "pace": "Training"}


class Outcome(NamedTuple):
    verdict: str
    seconds: float = 0
    result: Any = None


def write_resnet(folder: Path) -> None:
    from safetensors.torch import save_file
    from torchvision.models import resnet18

    save_file(resnet18().state_dict(), folder / "model.safetensors")


def write_minilm(folder: Path) -> None:
    from transformers import BertConfig, BertModel, BertTokenizer

    words = "[PAD] [UNK] [CLS] [SEP] [MASK] put push reach lift the red green blue block on plate away"
    BertTokenizer({word: number for number, word in enumerate(words.split())}).save_pretrained(folder)
    shape = {"hidden_size": 384, "intermediate_size": 1536, "num_hidden_layers": 6, "num_attention_heads": 12}
    BertModel(BertConfig(**shape)).save_pretrained(folder)


def write_qwen(folder: Path) -> None:
    from tactivla.sim.random_qwen import write_random_qwen

    write_random_qwen(folder, true_shape=True)


SMALL_MODELS = {"timm/resnet18.tv_in1k": write_resnet, "sentence-transformers/all-MiniLM-L6-v2": write_minilm}
QWEN = {"Qwen/Qwen3.5-0.8B": write_qwen}


def provide(models: dict[str, Any], hub: Path) -> dict[str, str]:
    "Put `models` into the scratch `hub` cache: the user's copy, or else random weights. Says which."
    from tactivla.core.errors import InputError
    from tactivla.core.models import model_folder

    weights = {}
    for name, write_random in models.items():
        entry, commit = hub / f"models--{name.replace('/', '--')}", 40 * "0"
        for part in ("refs", "snapshots"):
            (entry / part).mkdir(parents=True)
        (entry / "refs/main").write_text(commit)
        try:
            (entry / "snapshots" / commit).symlink_to(model_folder(name, "*.safetensors"))
            weights[name] = "pretrained"
        except InputError:
            (entry / "snapshots" / commit).mkdir()
            write_random(entry / "snapshots" / commit)
            weights[name] = "**random**"
    return weights


def work(step: str, folder: Path) -> Any:
    "One step, in this process."
    if step in ("small models", "Qwen3.5"):
        return provide(QWEN if step == "Qwen3.5" else SMALL_MODELS, folder / "hub")
    os.environ["HF_HUB_CACHE"] = str(folder / "hub")
    if step.startswith("run "):
        from tactivla.core.runs import Run
        from tactivla.launch import run_recipe

        recipe, parameters, *_ = json.loads((folder / "data.json").read_text())[name := step.removeprefix("run ")]
        return Run(run_recipe(recipe, parameters, folder / name).parent).metrics["hardware"]
    from tactivla.bench.report import defined_in

    if step == "data":
        return defined_in("08_small_runs", "small_runs")(folder, steps=10)
    if step == "views":
        return defined_in("08_small_runs", "open_views")(folder)
    return defined_in("09_gpu_checks" if step in CHECKS else "10_gpu_speed", f"measure_{step}")(folder / step)


def attempt(step: str, folder: Path, after: dict[str, Future[Outcome]], threads: int) -> Outcome:
    "One step in a new process, once those that it comes `after` have passed."
    for name, earlier in after.items():
        if earlier.result().verdict != "passed":
            return Outcome(f"not run: it needs {name}")
    began_s, log = time.monotonic(), ROOT / ".gpu-logs" / f"{step}.log"
    command, variables = [sys.executable, __file__, "--step", step, folder], {"OMP_NUM_THREADS": str(threads)}
    try:
        with log.open("w") as file:
            subprocess.run(
                command, env=os.environ | variables, stdout=file, stderr=file, timeout=STEP_LIMIT_S, check=True
            )
        verdict, result = "passed", json.loads((folder / f"{step}.json").read_text())
    except subprocess.TimeoutExpired:
        verdict, result = f"**failed**: not done in {STEP_LIMIT_S} s", None
    except subprocess.CalledProcessError as error:
        causes = re.findall(r"^[\w.]+(?:Error|Failed)\b.*", log.read_text(errors="replace"), re.MULTILINE)
        verdict, result = f"**failed**: {causes[-1][:200] if causes else f'exit status {error.returncode}'}", None
    print(f"{step}: {verdict}, {time.monotonic() - began_s:.0f} s", flush=True)
    return Outcome(verdict, time.monotonic() - began_s, result)


def attempt_all(folder: Path, only: list[str]) -> dict[str, Outcome]:
    cores, steps = os.cpu_count() or 1, dict[str, Future[Outcome]]()
    with ThreadPoolExecutor(cores) as pool:

        def start(step: str, *after: str, needs: str = "", threads: int = 2) -> None:
            if needs and not find_spec(needs):
                steps[step] = pool.submit(Outcome, f"skipped: {needs} is not installed (`make sim`)")
            elif only and after and step not in only:
                steps[step] = pool.submit(Outcome, "skipped")
            else:
                steps[step] = pool.submit(attempt, step, folder, {name: steps[name] for name in after}, threads)

        start("data")
        start("small models")
        if not only or {"agreement", *BENCHMARKS} & set(only):
            start("Qwen3.5")
        else:
            steps["Qwen3.5"] = pool.submit(Outcome, "skipped")
        start("resuming", "small models")
        start("agreement", "small models", "Qwen3.5")
        for name, (_, _, after, needs) in (steps["data"].result().result or {}).items():
            start(f"run {name}", "small models", *[f"run {after}"] * bool(after), needs=needs)
        start("views", "data", *sorted(steps.keys() & {"run touch", "run lite", "run qwen"}))
        for name in BENCHMARKS:
            for earlier in steps.values():  # each has the card to itself
                earlier.result()
            start(name, "small models", "Qwen3.5", threads=cores)
    return {step: future.result() for step, future in steps.items()}


def table(rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def report(card: str, outcomes: dict[str, Outcome], seconds: float) -> str:
    libraries = ", ".join(f"{name} {version(name)}" for name in ("torch", "transformers"))
    weights = (outcomes["small models"].result or {}) | (outcomes["Qwen3.5"].result or {})
    rows = [["step", "outcome", "time (s)"]]
    for step, (verdict, taken_s, result) in outcomes.items():
        recipe = outcomes["data"].result[step.removeprefix("run ")][0] if step.startswith("run ") else ""
        name = f"{step}: `{recipe}`" if recipe else step
        rows.append([name, verdict + (f" on {result}" if recipe and result else ""), f"{taken_s:.0f}"])
    parts = [
        f"# {card}",
        f"`make gpu` took {seconds:.0f} s with {os.cpu_count()} CPU cores, Python {platform.python_version()},"
        f" {libraries}.",
        f"Weights: {'; '.join(f'`{name}` {kind}' for name, kind in weights.items())}. Random ones have the published"
        " shapes. They show that the code runs and how fast, and nothing about accuracy.",
        table(rows),
    ]
    for step, heading in (CHECKS | BENCHMARKS).items():
        if result := outcomes[step].result:
            parts += [f"## {heading}", result[0], table(result[1])]
    return "\n\n".join(parts) + "\n"


def main(only: list[str]) -> None:
    began_s = time.monotonic()
    import torch

    from tactivla.core.hardware import best_device

    if best_device().type != "cuda":
        sys.exit("make gpu: PyTorch finds no CUDA GPU. Check `nvidia-smi`, CUDA_VISIBLE_DEVICES and TACTIVLA_DEVICE.")
    card = torch.cuda.get_device_name(best_device())
    (ROOT / ".gpu-logs").mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        os.environ.setdefault("MUJOCO_GL", "egl")
        os.environ.update(HF_HUB_OFFLINE="1", TACTIVLA_CACHE=f"{scratch}/cache", SVT_LOG="1")
        outcomes = attempt_all(Path(scratch), only)
    print(text := report(card, outcomes, time.monotonic() - began_s))
    if not only:
        (ROOT / "reports" / f"gpu-{re.sub(r'\W+', '-', card.lower())}.md").write_text(text, encoding="utf-8")
    if any("failed" in outcome.verdict for outcome in outcomes.values()):
        sys.exit("make gpu: some steps failed. Their logs are in .gpu-logs.")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--step", step, folder]:
            Path(folder, f"{step}.json").write_text(json.dumps(work(step, Path(folder))))
        case only:
            main(only)
