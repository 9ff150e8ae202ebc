# PyInstaller's description of the app, on every system. tools/build_app.py runs it.

import json
import sys
from dataclasses import asdict
from importlib import metadata
from pathlib import Path

import pygame
from PIL import Image
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

import talking_stones
from talking_stones.bundled import notices
from talking_stones.ui.menus.cards.preview import SUFFIXES
from talking_stones.ui.art.logo import app_icon, dock_icon

sys.path.append(SPECPATH)
import environments
import licences

NAME, VERSION = "Talking Stones", talking_stones.__version__
MADE = Path(workpath)
UNUSED = [
    "curses", "readline", "sqlite3", "tkinter", "pydoc",
    "setuptools", "pkg_resources", "distutils", "_distutils_hack", "packaging",
    "PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingtk",
]


def make_icons():
    drawn = Image.frombytes("RGBA", (1024, 1024), pygame.image.tobytes(app_icon(1024), "RGBA"))
    drawn.resize((256, 256), Image.Resampling.LANCZOS).save(MADE / "icon.png")
    drawn.save(MADE / "icon.ico")
    padded = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(dock_icon(1024), "RGBA"))
    padded.save(MADE / "icon.icns")


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "ProductName": NAME, "FileDescription": NAME, "OriginalFilename": f"{NAME}.exe",
        "ProductVersion": VERSION, "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )


make_icons()
lgpl = {notice.name for notice in notices.notices() if "LGPL" in notice.licence}
analysis = Analysis(
    [str(Path(talking_stones.__file__).with_name("__main__.py"))],
    datas=collect_data_files("talking_stones") + collect_data_files("chardet"),
    # prism adds the folder of its compiled parts to its path only when it is run.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.dll", "*.dylib", "*.pyd", "*.so"]),
    # Compiled modules hide what they import.
    hiddenimports=[
        *collect_submodules("talking_stones"), *collect_submodules("chardet"), "_cffi_backend"
    ],
    excludes=UNUSED,
    # Kept as source files, so that they can be replaced.
    module_collection_mode={
        module: "py"
        for module, packages in metadata.packages_distributions().items()
        if lgpl.intersection(packages)
    },
)
binaries = [entry for entry in analysis.binaries if not environments.is_systems_own(entry[0])]

# pygame's fallback font is under the GPL, and the game brings its own.
datas = [entry for entry in analysis.datas if not entry[0].endswith("freesansbold.ttf")]
contents = [*analysis.pure, *binaries, *datas]
found = licences.of_everything(Path(source) for _name, source, kind in contents if kind != "SYMLINK")
(MADE / "LICENCES.txt").write_text(notices.as_text(found), "utf-8")
(MADE / notices.IN_THE_APP).write_text(json.dumps(list(map(asdict, found))), "utf-8")
datas.append(
    (f"talking_stones/bundled/assets/{notices.IN_THE_APP}", str(MADE / notices.IN_THE_APP), "DATA")
)

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="talking-stones" if sys.platform == "linux" else NAME,
    console=False,
    upx=False,
    icon=str(MADE / "icon.ico") if sys.platform == "win32" else None,
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, binaries, datas, name="talking-stones", upx=False)
if sys.platform == "darwin":
    word_lists = {
        "CFBundleTypeName": "Word list",
        "CFBundleTypeExtensions": [suffix.lstrip(".") for suffix in SUFFIXES],
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "None",  # It takes a file that is dropped on it, and claims none.
    }
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(MADE / "icon.icns"),
        bundle_identifier="app.talking-stones",
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "CFBundleDocumentTypes": [word_lists],
            "CFBundleAllowMixedLocalizations": True,
            "LSApplicationCategoryType": "public.app-category.family-games",
            "LSMinimumSystemVersion": environments.LEAST_MACOS,
            "NSHighResolutionCapable": True,
        },
    )
