"""Checks every recipe call in the manual against its recipe, and runs the quick commands.

Usage, in a lab folder that holds the demo's runs: check_manual.py TACTIVLA
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from tactivla.cli import parse_parameters
from tactivla.launch import check_parameters, preset

root = Path(__file__).parent.parent
text = "".join(page.read_text() for page in [root / "README.md", root / "docs/training.md", *root.glob("docs/*.md")])
commands = list(dict.fromkeys(re.findall(r"^tactivla (.+?)(?:\s+#.*)?$", text, re.MULTILINE)))
stand_ins = {
    "path/to/dataset": "data_samples/robots/so101",
    "path/to/data": "data_samples/fabrics",
    "my_recordings": "data_samples/fabrics",
    "my_recordings/silk/press_03": "data_samples/fabrics/twill/press_03",
    "runs/touch": "runs/demo/train_tactile",
    "my_robot.yaml": "so101",
    "arm=right": "cameras=none",
}
brief = "-p samples 1 -p max_test_frames 2"
quick = {  # what a quick command contains, and what is added to it
    "check ": "",
    "sidecar ": "",
    "simulate ": "",
    "predict ": "",
    "--out runs/b": f"{brief} -p steps 2 -p frames_per_s 0.2",
    "evaluate_vla": brief,
    "compare runs/": "",
}

ran = 0
for command in commands:
    words = [stand_ins.get(word, word) for word in shlex.split(command)]
    if words[0] in ("run", "sweep"):
        triples = [word for n, flag in enumerate(words) if flag in ("-p", "-g") for word in words[n : n + 3]]
        chosen = preset(words[1], words[words.index("--preset") + 1]) if "--preset" in words else {}
        check_parameters(words[1], chosen | parse_parameters(triples, ("-p", "-g")), Path("out"))
    if additions := [added for mark, added in quick.items() if mark in command]:
        result = subprocess.run([sys.argv[1], *words, *additions[-1].split()], capture_output=True, text=True)
        assert result.returncode == 0, (command, result.stderr[-1000:])
        ran += 1
print(f"{len(commands)} commands checked, {ran} run")
assert ran >= 6
