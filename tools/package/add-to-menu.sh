#!/bin/sh
# Puts Cosmic Table in this user's applications menu. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
cat "$here/cosmic-table.png" >"$data/icons/hicolor/256x256/apps/cosmic-table.png"
# An Exec line is unescaped twice: as a value, and then as a command.
quoted=$(printf '%s' "$here/cosmic" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/cosmic-table.desktop"
    printf 'Exec="%s"\n' "$quoted"
} >"$data/applications/cosmic-table.desktop"
echo "Added. To take it out again, delete $data/applications/cosmic-table.desktop"
