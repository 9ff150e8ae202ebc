#!/bin/sh
# Puts the game in your applications menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A desktop entry's Exec has two layers of escapes.
quoted=$(printf %s "$here" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
mkdir -p "$menu"
{
    grep -v -e ^Exec= -e ^Icon= "$here/talking-stones.desktop"
    printf 'Exec="%s/talking-stones" %%f\nIcon=%s/icon.png\n' "$quoted" "$here"
} >"$menu/talking-stones.desktop"
echo "Added $menu/talking-stones.desktop"
