# shellcheck shell=sh
# Where the output goes, and what is left when that fails. usage: files.sh COMMAND
# shellcheck source=harness.sh
. "$(dirname "$0")/harness.sh"
numbers=$(generate)

mode_of() {
    # shellcheck disable=SC2012 # POSIX has no stat
    ls -l "$1" | cut -c 1-10
}

umask 027
generate -o new
same "$(cat new), $(mode_of new)" "$numbers, -rw-r-----" "a new file"
echo old >kept && chmod 604 kept
generate --output kept
same "$(cat kept), $(mode_of kept)" "$numbers, -rw----r--" "a file that was there"
same "$(generate -o -)" "$numbers" "-o -"
generate -o a.NPY
same "$(dd if=a.NPY bs=1 skip=1 count=5 2>/dev/null)" NUMPY "the format of a.NPY"
generate -o a.raw
generate --format raw | cmp -s - a.raw || failure "the format of a.raw"

mkdir sub && ln -s ../linked sub/link && ln -s sub/link chain
for state in dangling existing; do
    generate -o chain
    same "$(cat linked)" "$numbers" "what a $state link names"
    { [ -L chain ] && [ -L sub/link ]; } || failure "a $state link was replaced"
    echo old >linked
done

mkfifo fifo
generate -o fifo &
same "$(cat fifo)" "$numbers" "a FIFO"
wait
[ -p fifo ] || failure "the FIFO was replaced"
echo first >log
generate -o /dev/stdout >>log
same "$(xargs <log)" "$(echo first "$numbers" | xargs)" "-o /dev/stdout, appending"
for name in /dev/fd/3 /proc/self/fd/3 /dev/stderr; do
    { echo first >&3 && generate -o $name 2>&3 && echo last >&3; } 3>log
    same "$(xargs <log)" "$(echo first "$numbers" last | xargs)" "-o $name, on a regular file"
done

generate -n 1000 >twice && ln twice again
generate -o twice
same "$(cat again), $(echo portrand-*)" "$numbers, portrand-*" "a file's second link"
echo old >theirs
if chown 12345:54321 theirs 2>"$err"; then
    generate -o theirs
    same "$(cat theirs), $(find theirs -user 12345 -group 54321)" "$numbers, theirs" "another's file"
else
    echo "SKIPPED another's file: $(cat "$err")"
fi

# Only if the FIFO survived, lest a faulty command replace the machine's devices.
if [ -p fifo ]; then
    same "$(generate -o /dev/null 2>&1; echo $?)" 0 "-o /dev/null"
    refuses 1 "No space left" generate -o /dev/full
    refuses 1 "No space left" generate -o /dev/full -n 1e15
fi
for words in generate info; do
    portrand $words >/dev/full 2>"$err"
    same "$?, $(grep -c 'No space left' "$err")" "1, 1" "$words into a full standard output"
done
ln -s loop loop
refuses 1 "missing/file: No such file" generate -o missing/file
refuses 1 "Is a directory" generate -o sub
refuses 1 "symbolic links" generate -o loop
refuses 1 "No such file" generate -o ''

{
    generate -n 1e15 2>"$err"
    echo $? >"$out"
} | head -n 1 >/dev/null
same "$(cat "$out"), $(cat "$err")" "0, " "a closed pipe"

with_little_room() {
    (ulimit -f 8 && "$@")
}
mkdir failing && cd failing || exit
echo old >file
refuses 1 "file: File too large" with_little_room generate -n 1e5 -o file
refuses 2 "deviation" generate --dist normal --stddev -1 -o file
ln file ../elsewhere
refuses 1 "file: File too large" with_little_room generate -n 1e5 -o file
same "$(ls -A), $(cat file)" "file, old" "what failures leave"
finish
