"""Runs notebooks and stores their outputs in them.

Usage: outputs.py [NOTEBOOK_OR_FOLDER]...

Only simulated data is shown: cells flagged `real`, `slow` or `lerobot` are not run. One thread and float32 make a
second run give the same outputs.
"""

import json
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parent.parent
MAX_TOTAL_BYTES = 15e6
WITHOUT_OUTPUTS = {"recipes", "bench", "faults", "runs", ".ipynb_checkpoints"}
SHOWN_TYPES = {"text/plain", "text/html", "text/latex", "text/markdown", "image/png", "image/jpeg", "image/svg+xml"}

# A widget cannot be stored, so it is shown as a still: its figures, frames and tables.
PRELUDE = """
%matplotlib inline
%config InlineBackend.print_figure_kwargs = {"bbox_inches": "tight", "dpi": 80}
__import__("pandas").set_option("display.max_colwidth", None, "display.max_columns", 20)
def _still(widget):
    from IPython.display import HTML, display
    getattr(widget, "wait", int)()
    if getattr(getattr(widget, "figure", None), "axes", None):
        display(widget.figure)
    elif type(widget).__name__.endswith("HTML") and widget.value:
        display(HTML(widget.value))
    for child in getattr(widget, "children", []):
        _still(child)
__import__("ipywidgets").Widget._ipython_display_ = _still
"""


def has_directive(cell: NotebookNode, names: str) -> bool:
    return bool(re.search(rf"^#\| ?({names})\b", cell.source, re.MULTILINE))


def portable(text: str, scratch: str) -> str:
    "Without this machine's paths and addresses."
    text = re.sub(rf"{re.escape(scratch)}(/tmp\w{{8}})?", "/tmp", text)
    for folder, name in [(sys.prefix, ".venv"), (f"{ROOT}/", ""), (str(Path.home()), "~")]:
        text = text.replace(folder, name)
    return re.sub(r" at 0x[0-9a-f]+|(?<=\btmp)\w{8}\b", "", text)


def stored(outputs: list[NotebookNode], scratch: str) -> list[dict]:
    kept = []
    for output in outputs:
        if output.output_type == "stream" and output.name == "stdout":
            kept.append({**output, "text": portable(output.text, scratch)})
        elif "data" in output:
            data = {
                kind: value if kind in ("image/png", "image/jpeg") else portable(value, scratch)
                for kind, value in output.data.items()
                if kind in SHOWN_TYPES
            }
            kept += [{"output_type": "display_data", "data": data, "metadata": {}}] * bool(data)
    return kept


def remake(path: Path, scratch: str) -> None:
    notebook = nbformat.read(path, 4)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    runnable = [cell for cell in cells if not has_directive(cell, "real|slow|lerobot|eval: *false")]
    copies = [nbformat.v4.new_code_cell(source) for source in [PRELUDE, *(cell.source for cell in runnable)]]
    NotebookClient(nbformat.v4.new_notebook(cells=copies), coalesce_streams=True).execute(cwd=path.parent)
    outputs = {cell.id: copy.outputs for cell, copy in zip(runnable, copies[1:]) if not has_directive(cell, "hide")}
    for cell in cells:
        cell.execution_count, cell.outputs = None, nbformat.from_dict(stored(outputs.get(cell.id, []), scratch))
    nbformat.write(notebook, path)


def notebooks(place: Path) -> list[Path]:
    found = sorted(place.resolve().rglob("*.ipynb")) if place.is_dir() else [place.resolve(strict=True)]
    return [path for path in found if not WITHOUT_OUTPUTS & set(path.relative_to(ROOT).parts)]


def main(*places: str) -> str | None:
    failed = []
    with TemporaryDirectory() as scratch:
        os.environ |= {"TMPDIR": scratch, "TACTIVLA_CACHE": f"{scratch}/cache", "TACTIVLA_RUNS": f"{scratch}/runs"}
        os.environ |= {"TACTIVLA_PRECISION": "fp32", "OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0", "SVT_LOG": "1"}
        os.environ |= {"JUPYTER_PATH": str(ROOT / "nbs/_jupyter"), "CUDA_VISIBLE_DEVICES": ""}
        for path in [path for place in places or [ROOT / "nbs"] for path in notebooks(Path(place))]:
            print(path.relative_to(ROOT), flush=True)
            try:
                remake(path, scratch)
            except CellExecutionError as error:
                failed.append(f"{path.relative_to(ROOT)}: {error.ename}: {error.evalue}")
    cells = [cell for path in notebooks(ROOT / "nbs") for cell in nbformat.read(path, 4).cells]
    total_bytes = sum(len(json.dumps(cell.get("outputs", []))) for cell in cells)
    print(f"{total_bytes / 1e6:.1f} MB of outputs in all")
    if total_bytes > MAX_TOTAL_BYTES:
        failed.append(f"the outputs take over {MAX_TOTAL_BYTES / 1e6:.0f} MB")
    return "\n".join(failed) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
