# Sums up the result lines of portrand_battery: a line for each battery and source, and under it one
# for each p-value beyond 0.001 or 0.999, with the same statistic's p-values on other seeds.

function shown(p) {
    if (p < 1e-15 || p > 1 - 1e-15) {
        return p < 0.5 ? "<1e-15" : ">1-1e-15"
    }
    return p > 0.99 ? sprintf("1-%.2g", 1 - p) : sprintf("%.2g", p)
}

{
    run = $2 " " $3
    p = $6 + 0
    statistic = run SUBSEP $4 SUBSEP (++place[run, $4, $5])
}

$5 > 0 {
    repeated[statistic] = repeated[statistic] " " shown(p)
    next
}

!(run in count) {
    runs[++run_count] = run
    least[run] = most[run] = p
}

{
    ++count[run]
    least[run] = p < least[run] ? p : least[run]
    most[run] = p > most[run] ? p : most[run]
}

p < 1e-3 || p > 1 - 1e-3 {
    name = $7
    for (i = 8; i <= NF; ++i) {
        name = name " " $i
    }
    outlier[run, ++outliers[run]] = statistic
    line[statistic] = sprintf("    test %d (%s): %s", $4, name, shown(p))
}

END {
    for (r = 1; r <= run_count; ++r) {
        run = runs[r]
        printf "%-27s %3d p-values from %s to %s\n", run, count[run], shown(least[run]), shown(most[run])
        for (i = 1; i <= outliers[run]; ++i) {
            statistic = outlier[run, i]
            print line[statistic] (statistic in repeated ? "; on other seeds" repeated[statistic] : "")
        }
    }
}
