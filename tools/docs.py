"""Builds the documentation site in _docs/ with nbdev and Quarto, and fails if a link in it is broken.

Nothing is run: the pages show the stored outputs. nbdev works on a copy, in which the manual lies beside the notebooks.
"""

import os
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

import nbformat
import yaml

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "_docs"
SECTIONS = {
    "tutorials": "Tutorials",
    "docs": "Manual",
    "howto": "How to",
    "tactile": "TactiWeave-VP",
    "robots": "Robots",
    "vla": "TinyVLA-2",
    "drive": "Driving an arm",
    "sim": "Simulation",
}  # the other folders follow, under their own names
WIDE = {"grid": {"body-width": "1100px"}, "code-overflow": "wrap"}  # code has lines of 120 characters
PROJECT = '[project]\nname = "tactivla"\n[tool.nbdev]\ncustom_sidebar = true\nupdate_pyproject = false\n'


def front_matter(text: str, **more: object) -> tuple[str, str]:
    "A page's title and `> summary` as Quarto's header, and the rest of it."
    title, summary, rest = re.match(r"(?:# (.*)\n*)?(?:> (.*)\n*)?((?s:.*))", text).groups()
    header = {"title": title, "description": summary or "", **more}
    return f"---\n{yaml.safe_dump(header, allow_unicode=True)}---\n", rest


def stage_notebook(path: Path) -> None:
    "A lesson shows its code, where nbdev would show only the signatures of exported cells."
    notebook = nbformat.read(path, 4)
    header, notebook.cells[0].source = front_matter(notebook.cells[0].source, skip_showdoc=True)
    cells = [nbformat.v4.new_raw_cell(header)]
    for cell in notebook.cells:
        if re.search(r"^#\| ?(hide|default_exp)\b", cell.source, re.MULTILINE):
            if cells[-1].source.startswith("## Edge cases"):
                cells.pop()
        else:
            cell.source = re.sub(r"^#\| ?\w+\n", "", cell.source, flags=re.MULTILINE)
            cell.source = re.sub(r"\]\(\.\./((\.\./)*(docs|reports|README))", r"](\1", cell.source)
            cells.append(cell)
    notebook.cells = cells
    nbformat.write(notebook, path)


def stage(pages: Path) -> None:
    shutil.copytree(ROOT / "nbs", pages, ignore=shutil.ignore_patterns(".*", "_*", "runs"))
    for name in ("docs", "reports", "README.md", "CHANGELOG.md"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, pages / name)
    for path in pages.rglob("*.ipynb"):
        stage_notebook(path)
    for path in pages.rglob("*.md"):
        path.write_text(
            re.sub(r"\]\(((\.\./)*)nbs/", r"](\1", "\n".join(front_matter(path.read_text("utf-8")))), "utf-8"
        )
    for path in [*pages.rglob("*.md")]:
        for target in re.findall(r"\]\(([^)#:]+)\)", path.read_text("utf-8")):
            if (folder := path.parent / target).is_dir():  # a web server lists no folder
                names = sorted(entry.name for entry in folder.iterdir() if entry.is_file() and entry.stem != "index")
                listing = "".join(f"- [{name}]({name})\n" for name in names)
                (folder / "index.md").write_text(f"---\ntitle: {folder.name}\n---\n\n{listing}", "utf-8")
    contents: list[object] = [{"text": "Start", "href": "index.ipynb"}, {"text": "Install", "href": "README.md"}]
    for folder in dict.fromkeys([*SECTIONS, *sorted(path.name for path in pages.iterdir() if path.is_dir())]):
        if found := sorted([*pages.glob(f"{folder}/*.ipynb"), *pages.glob(f"{folder}/*.md")]):
            entries = [path.relative_to(pages).as_posix() for path in found]
            contents.append({"section": SECTIONS.get(folder, folder.capitalize()), "contents": entries})
    contents += [{"section": "Commands", "contents": sorted(p.name for p in pages.glob("0*.ipynb"))}, "CHANGELOG.md"]
    rendered = [path.relative_to(pages).as_posix() for kind in ("*.ipynb", "*.md") for path in pages.rglob(kind)]
    config = {
        "project": {"type": "website", "output-dir": "_docs", "render": rendered},
        "website": {"title": "tactivla", "sidebar": {"search": True, "collapse-level": 1, "contents": contents}},
        "format": {"html": {"theme": "cosmo", "toc": True, "html-math-method": "mathml", **WIDE}},
    }
    (pages / "_quarto.yml").write_text(yaml.safe_dump(config), "utf-8")


def broken_links() -> list[str]:
    broken = []
    for page in SITE.rglob("*.html"):
        for link in set(re.findall(r'<(?:a|img)\s[^>]*?(?:href|src)="([^"]+)"', page.read_text("utf-8"))):
            url = urlsplit(unescape(link))
            target = page.parent / unquote(url.path) if url.path else page
            target = target / "index.html" if target.is_dir() else target
            if url.scheme or url.netloc:
                continue
            if not target.exists() or (
                url.fragment and f'id="{unquote(url.fragment)}"' not in target.read_text("utf-8")
            ):
                broken.append(f"{page.relative_to(SITE)}: {link}")
    return sorted(broken)


def main() -> str | None:
    if not shutil.which("quarto"):  # nbdev would install it as root
        return "Quarto is needed: see https://quarto.org, or run `conda install -c conda-forge quarto`."
    with TemporaryDirectory() as scratch:
        stage(Path(scratch, "nbs"))
        Path(scratch, "pyproject.toml").write_text(PROJECT)
        Path(scratch, "tactivla").mkdir()
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        subprocess.run([shutil.which("nbdev-docs", path=path), *sys.argv[1:]], cwd=scratch, check=True)
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.move(Path(scratch, "_docs"), SITE)
    print(SITE / "index.html")
    return "\n".join(f"broken link in {place}" for place in broken_links()) or None


if __name__ == "__main__":
    sys.exit(main())
