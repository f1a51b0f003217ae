"""Opens each explore notebook in real JupyterLab, moves a control, and fails unless the picture changes.

It also saves the first figure, and reads the page in both themes and in a narrow window.

Usage: drive_lab.py TACTIVLA LAB_FOLDER [SCREENSHOT_FOLDER [NOTEBOOK_NUMBER]...]
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Error, Locator, Page, ViewportSize, expect, sync_playwright

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
SOFTWARE_3D = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
PATIENCE_MS = 180_000
WIDE, NARROW = ViewportSize(width=1280, height=1700), ViewportSize(width=640, height=2200)
FILE_STARTS = {"PNG": b"\x89PNG", "PDF": b"%PDF", "SVG": b"<svg", "CSV": b"\xef\xbb\xbf"}

# The texts of an output that are too faint against what is behind them, or cut off.
UNREADABLE = """(output) => {
  const shade = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = ([r, g, b]) => (0.3 * r + 0.59 * g + 0.11 * b) / 255;
  const behind = (element) => {
    const colour = shade(getComputedStyle(element).backgroundColor);
    const parent = element.parentElement ?? element.getRootNode().host;
    return (colour[3] ?? 1) > 0.5 || !parent ? colour : behind(parent);
  };
  const all = (root) => [...root.querySelectorAll("*")]
    .flatMap((one) => [one, ...(one.shadowRoot ? all(one.shadowRoot) : [])]);
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType == 3 && node.data.trim());
  return all(output).filter((element) => hasText(element) && element.checkVisibility()).filter((element) => {
    const style = getComputedStyle(element), isDrawn = element instanceof SVGElement;
    if (element.closest("option, [disabled], [id^=axes_]:has(image)")) return false;
    if (Math.abs(light(shade(isDrawn ? style.fill : style.color)) - light(behind(element))) < 0.25) return true;
    return element.matches(".widget-label, button") && element.scrollWidth > element.clientWidth + 1;
  }).map((element) => element.textContent);
}"""


def set_slider(view: Locator, label: str, value: int) -> None:
    readout = view.locator(".widget-slider", has=view.page.get_by_text(label, exact=True)).locator(".widget-readout")
    readout.fill(str(value))
    readout.press("Enter")


def choose(view: Locator, label: str, option: str) -> None:
    view.locator(".widget-dropdown", has=view.page.get_by_text(label, exact=True)).locator("select").select_option(
        label=option
    )


# For each notebook: what is there once it is ready, the picture to watch, and what a user does.
MOVES: dict[str, tuple[str, str, Callable[[Locator], object]]] = {
    "1_tactile_attention": ("svg:has-text('predicted')", "img", lambda view: set_slider(view, "frame", 14)),
    "10_embeddings": ("svg:has-text('direction')", "svg", lambda view: choose(view, "colour by", "split")),
    "2_receptive_fields": ("svg:has-text('ResNet')", "svg", lambda view: set_slider(view, "kernel", 2)),
    "3_trajectory_errors": ("img", ".js-plotly-plot", lambda view: view.locator("select[size] option").nth(3).click()),
    "4_policy_attention": ("img", "img", lambda view: set_slider(view, "layer", 2)),
    "5_dataset_browser": ("table:has-text('degrees')", "img", lambda view: set_slider(view, "frame", 25)),
    "6_runs": ("svg", "svg", lambda view: choose(view, "recipe", "train_tactile")),
    "7_live_touch": ("table", "table", lambda view: view.get_by_role("button", name="start").click()),
    "8_test_episodes": ("img", ".js-plotly-plot", lambda view: view.locator("svg:has-text('hold still')").click()),
    "9_flow_steps": (
        ".widget-html:has-text('Noise')",
        "svg",
        lambda view: view.locator(".widget-play button").first.click(),
    ),
}


def settle(view: Locator) -> None:
    for _ in range(3):
        view.page.wait_for_timeout(300)
        expect(view.locator(".tactivla-idle")).to_be_attached(timeout=PATIENCE_MS)


def save_files(view: Locator) -> None:
    for buttons in view.locator(".tactivla-save:visible:has-text('PNG')").all()[:1]:
        for kind, start in FILE_STARTS.items():
            with view.page.expect_download(timeout=60_000) as download:
                buttons.get_by_text(kind).click()
            assert Path(download.value.path()).read_bytes().startswith(start), f"no {kind} was saved"


def read_page(page: Page, name: str, shots: str) -> None:
    for theme, size in [("Dark", NARROW), ("Light", WIDE)]:
        page.set_viewport_size(size)
        page.evaluate(f"jupyterapp.commands.execute('apputils:change-theme', {{theme: 'JupyterLab {theme}'}})")
        page.wait_for_selector(f"body[data-jp-theme-name='JupyterLab {theme}']", state="attached")
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        for number, output in enumerate(page.locator(".tactivla-view, .report").all()):
            if shots:
                output.screenshot(path=f"{shots}/{name}-{number}-{theme.lower()}.png")
            assert not (texts := output.evaluate(UNREADABLE)), f"unreadable in the {theme} theme: {texts[:5]}"
            assert output.evaluate("(own) => own.scrollWidth <= own.clientWidth + 1"), "wider than the window"


def drive(page: Page, address: str, name: str, shots: str) -> None:
    ready, watched, move = MOVES[name]
    page.goto(f"{address}/lab/workspaces/{name}/tree/explore/{name}.ipynb")
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'")
    page.evaluate("jupyterapp.shell.collapseLeft(); void jupyterapp.commands.execute('notebook:run-all-cells')")
    page.add_style_tag(content=".Toastify { display: none }")
    view = page.locator(".tactivla-view")
    view.locator(ready).first.wait_for()
    settle(view)
    region = view.locator(watched).first.bounding_box()
    before = page.screenshot(clip=region)
    move(view)
    deadline_s = time.monotonic() + 60
    while page.screenshot(clip=region) == before:
        assert time.monotonic() < deadline_s, "the picture did not change"
    settle(view)
    error = view.locator(".tactivla-error").inner_text().strip()
    assert not error, error
    save_files(view)
    read_page(page, name, shots)


def main(tactivla: str, lab: str, shots: str = "", *numbers: str) -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, token, failed = probe.getsockname()[1], secrets.token_hex(), 0
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--expose-app-in-browser", "--log-level=ERROR"]
    options += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    options += ["--allow-root"] * (os.getuid() == 0)
    private = {f"JUPYTERLAB_{name}_DIR": f"{lab}/.{name.lower()}" for name in ("SETTINGS", "WORKSPACES")}
    command = [tactivla, "lab", lab, *(f"--jupyter={option}" for option in options)]
    server = subprocess.Popen(command, env=os.environ | private | {"JUPYTER_TOKEN": token})
    try:
        while server.poll() is None and socket.socket().connect_ex(("127.0.0.1", port)):
            time.sleep(0.2)
        with sync_playwright() as playwright:
            chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=chromium, args=QUIET + SOFTWARE_3D)
            context = browser.new_context(viewport=WIDE)
            context.set_default_timeout(PATIENCE_MS)
            context.request.get(f"http://127.0.0.1:{port}/lab?token={token}")
            for name in [name for name in MOVES if not numbers or name[0] in numbers]:
                with context.new_page() as page:
                    try:
                        drive(page, f"http://127.0.0.1:{port}", name, shots)
                        print(f"{name}: the picture changed", flush=True)
                    except (AssertionError, Error) as error:
                        print(f"{name}: FAILED: {error}", flush=True)
                        print(*page.locator(".tactivla-error, .tactivla-save > :last-child").all_inner_texts())
                        failed += 1
                    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    finally:
        server.terminate()
        server.wait(60)
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
