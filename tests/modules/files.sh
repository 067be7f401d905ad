# shellcheck shell=sh
# A copy of the library, whose module and vendor's library are spoiled in turn.
# usage: files.sh COMMAND LIBRARY BACKEND MODULE_OF_ANOTHER_VERSION VENDOR
# shellcheck source=../cli/harness.sh
. "$(dirname "$0")/../cli/harness.sh"
backend=$3
whole=$(dirname "$2")/libportrand-$backend.so
module=$scratch/lib/libportrand-$backend.so
numbers=$(generate --seed 7)
mkdir "$scratch/lib"
cp "$2" "$scratch/lib"
export LD_LIBRARY_PATH="$scratch/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" PORTRAND_BACKEND="$backend"

loads() {
    LD_DEBUG=files portrand "$@" 2>&1 | grep -oE 'init: .*lib(portrand-|curand|rocrand|amdhip|cuda)' |
        sed 's/.*lib//' | sort -u | xargs
}

# is_refused WORDS: the message names the module, and the host still computes.
is_refused() {
    portrand info >"$out" 2>"$err"
    same $? 1 "the exit code of info"
    grep -qF -- "$module $1" "$err" || failure "no \"$module $1\" in: $(cat "$err")"
    same "$(generate --seed 7)" "$numbers" "the host's numbers when the module $1"
}

# One in the working directory is not taken.
cp "$whole" .
is_refused "does not load"
echo "This is no library." >"$module"
is_refused "does not load"
head -c 100000 "$whole" >"$module"
is_refused "is cut short"
cp "$4" "$module"
is_refused "is not the $backend module"
cp "$2" "$module"
is_refused "is not the $backend module"

cp "$whole" "$module"
says "backend  $backend" portrand info
says "backend  cpu" env PORTRAND_BACKEND=CPU "$command" info
refuses 1 '"intel" is neither' env PORTRAND_BACKEND=intel "$command" generate
same "$(loads generate --on cpu)" "" "what the host's portable numbers load"

if [ -n "$5" ]; then
    loads generate | grep -E 'curand|rocrand' && failure "portable numbers load the vendor's library"
    loads info | grep -qE 'curand|rocrand' || failure "info does not load the vendor's library"

    # The module is made to ask for a library that is not there, and then for one that is empty.
    sed -E 's/lib(cu|roc)rand\.so/lib\1rund.so/g' "$whole" >"$module"
    absent=$(grep -aoE 'lib(cu|roc)rund\.so[.0-9]*' "$module" | head -n 1)
    refuses 1 "$absent: cannot open" generate --provider vendor
    says "none: the vendor's library cannot be used: $absent" portrand info
    cp "$4" "$scratch/lib/$absent"
    refuses 1 "$absent: undefined symbol" generate --provider vendor
    same "$(portrand generate --seed 7)" "$numbers" "the portable numbers without the vendor's library"
fi
finish
