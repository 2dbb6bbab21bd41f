#!/bin/sh
# Adds this copy of Aetherion to your applications menu. Run it again if you move the folder.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
escaped=$(printf %s "$here" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/aetherion.desktop"
  # Starting in the folder spares its name the quoting rules of Exec.
  printf 'Path=%s\nExec=env ./aetherion\nIcon=%s/aetherion.png\n' "$escaped" "$escaped"
} >"$menu/aetherion.desktop"
printf 'Added %s. Delete that file to take it out again.\n' "$menu/aetherion.desktop"
