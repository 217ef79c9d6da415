#!/usr/bin/env bash
# Holds the flow of data to one way: each folder of core/ includes only itself and those before it, and never ui/.
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"
cd "$checkout"

order=(base model cells read objective solve plan edit view export store)

allowed=
for folder in "${order[@]}"; do
    allowed+=${allowed:+|}$folder
    if grep -rn '^#include "' "core/$folder" | grep -vE "#include \"core/($allowed)/"; then
        fail "core/$folder may include only: $allowed"
    fi
done
for folder in core/*/; do
    [[ $(basename "$folder") =~ ^($allowed)$ ]] || fail "$folder has no place in the order. Give it one in $0."
done
