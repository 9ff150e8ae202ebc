"""The app's build, with stand-ins for what only Windows and macOS have."""

import subprocess
import sys
from pathlib import Path

import build_app
import pytest
import yaml
from bundling import environments, licences

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("library", "left_out"),
    [
        ("api-ms-win-crt-heap-l1-1-0.dll", True),
        ("API-MS-Win-core-xstate-l2-1-0.dll", True),
        ("UCRTBASE.DLL", True),
        ("libstdc++.so.6", True),
        ("VCRUNTIME140.dll", False),
        ("SDL2.dll", False),
    ],
)
def test_libraries_that_the_system_has_are_left_out(library, left_out):
    assert environments.is_systems_own(library) == left_out


@pytest.mark.parametrize("failures", [2, 3])
def test_a_busy_disk_tool_is_tried_again_but_not_for_ever(tmp_path, failures):
    busy = (
        "import pathlib, sys; tries = pathlib.Path(sys.argv[1]); tries.open('a').write('x');"
        f" sys.exit(len(tries.read_text()) <= {failures})"
    )
    try:
        build_app.run_with_retries(sys.executable, "-c", busy, tmp_path / "tries", pauses=(0, 0))
        worked = True
    except subprocess.CalledProcessError:
        worked = False
    assert (worked, (tmp_path / "tries").read_text()) == (failures == 2, "xxx")


def test_a_mac_app_gets_wheels_for_the_oldest_macos_that_it_promises(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(environments.venv, "create", lambda *_where, **_how: None)
    monkeypatch.setattr(subprocess, "run", lambda *command, **more: calls.append((*command, more)))
    monkeypatch.setattr(environments.platform, "machine", lambda: "arm64")
    environments.mac_python(tmp_path, ".[app]")
    command, options = calls[-1]
    assert command[-3:] == ("--python-platform", "aarch64-apple-darwin", ".[app]")
    least = options["env"]["MACOSX_DEPLOYMENT_TARGET"].removesuffix(".0")
    assert f"macOS {least} or later" in (ROOT / "docs" / "app.md").read_text("utf-8")


def test_openssl_comes_with_its_own_licence(tmp_path, monkeypatch):
    real = licences.metadata.distribution  # The tests run without PyInstaller.
    monkeypatch.setattr(
        licences.metadata, "distribution", lambda name: real(name.replace("pyinstaller", "pytest"))
    )
    (library := tmp_path / "libcrypto-3.dll").touch()
    (openssl,) = (each for each in licences.of_everything([library]) if each.name == "OpenSSL")
    assert "Apache License" in openssl.text


def test_the_release_runs_on_nothing_that_is_being_retired():
    workflow = yaml.safe_load((ROOT / ".github/workflows/release.yml").read_text("utf-8"))
    used = {step.get("uses") for job in workflow["jobs"].values() for step in job["steps"]}
    assert {"actions/upload-artifact@v7", "actions/download-artifact@v8"} <= used
    assert "ubuntu-22.04" not in str(workflow)
