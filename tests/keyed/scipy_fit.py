"""The command's keyed laws against SciPy, at ordinary and extreme parameters.

usage: scipy_fit.py COMMAND

Each is a chi-square test. Its bins come from a second sample, and halve towards both ends, so
that it sees the tails. A bin holds the reals that round to its numbers.
"""

import io
import subprocess
import sys
import warnings

import numpy as np
from scipy import special, stats

COUNT = 1 << 18
LEAST_P_VALUE = 1e-6
HALVINGS = 2.0 ** -np.arange(6, 15)
LEVELS = np.concatenate([HALVINGS, np.arange(1, 32) / 32, 1 - HALVINGS])
failures = 0
warnings.simplefilter("ignore", stats.ConstantInputWarning)


def sample(name, dtype, parameters, seed=1, count=COUNT):
    options = [f"--{key}={value}" for key, value in parameters.items()]
    command = [sys.argv[1], "generate", "--rng=keyed", "--on=cpu", "--format=npy", *options]
    command += [f"--dist={name}", f"--dtype={dtype}", f"--seed={seed}", f"--count={count}"]
    return np.load(io.BytesIO(subprocess.check_output(command)))


def report(title, held, detail):
    global failures
    failures += not held
    if not held:
        print(f"FAILED  {title}: {detail}")


def p_value(values, pilot, cdf):
    edges = np.unique(np.sort(pilot)[(LEVELS * len(pilot)).astype(int)])
    gaps = 0
    if values.dtype.kind == "f":
        # Values below the least normal number are flushed, or raised to it.
        least = 1000 * np.finfo(values.dtype).tiny
        edges = np.unique(np.where(abs(edges) < least, least, edges).astype(values.dtype))
        edges = edges[np.isfinite(edges)]
        if edges[-1] == 1:
            edges = np.unique(np.minimum(edges, np.nextafter(edges[-1], edges.dtype.type(0))))
        gaps = (np.nextafter(edges, edges.dtype.type(np.inf)) - edges).astype(float) / 2
    observed = np.diff(np.searchsorted(np.sort(values), edges, "right"), prepend=0)
    observed = np.append(observed, len(values) - observed.sum())
    expected = len(values) * np.diff(cdf(edges.astype(float), gaps), prepend=0, append=1)
    # Counts in the thin bins are Poisson, and far from normal.
    thin = expected < 8
    rare = stats.poisson.sf(observed[thin].sum() - 1, expected[thin].sum() + 1e-9)
    square = ((observed - expected)[~thin] ** 2 / expected[~thin]).sum()
    return min(rare, stats.chi2.sf(square, max(1, (~thin).sum() - 1)))


def cdf_of(law):
    return lambda edges, gaps: law.cdf(edges + gaps)


def beta_cdf(a, b):
    def cdf(edges, gaps):
        upper = 1 - special.betainc(b, a, (1 - edges) - gaps)
        return np.where(edges > 0.5, upper, special.betainc(a, b, edges + gaps))

    return cdf


def log_gamma_cdf(shape):
    def cdf(edges, gaps):
        x = edges + gaps
        series = np.exp(shape * np.minimum(x, -50) - special.gammaln(shape + 1))
        return np.where(x < -50, series, special.gammainc(shape, np.exp(x)))

    return cdf


def truncated_cdf(low, high):
    if high - low > 1e-6:
        return cdf_of(stats.truncnorm(low, high))
    # Over so little, the density is level to 1e-6, and SciPy's differences cancel.
    return cdf_of(stats.uniform(low, high - low))


def check(name, cdf, dtypes=("f32", "f64"), **parameters):
    cdf = cdf if callable(cdf) and not hasattr(cdf, "cdf") else cdf_of(cdf)
    for dtype in dtypes:
        values = sample(name, dtype, parameters)
        p = p_value(values, sample(name, dtype, parameters, seed=2), cdf)
        report(f"{name} {dtype} {parameters}", p >= LEAST_P_VALUE, f"p = {p}")
        lag = stats.pearsonr(*(v > np.median(values) for v in (values[1:], values[:-1])))[1]
        report(f"{name} {dtype} {parameters}", not lag < LEAST_P_VALUE, "neighbours correlate")


def check_reals():
    for name, law in {
        "cauchy": stats.cauchy,
        "logistic": stats.logistic,
        "gumbel": stats.gumbel_r,
    }.items():
        check(name, law(-1.5, 2), loc=-1.5, scale=2)
        check(name, law(0, 1e-20), scale=1e-20)
    for shape in (0.03, 1.5, 1000):
        check("weibull", stats.weibull_min(shape), shape=shape)
    for shape in (0.1, 3, 1e9):
        check("pareto", stats.lomax(shape), shape=shape)
    for scale in (2.5, 1e30):
        check("rayleigh", stats.rayleigh(0, scale), scale=scale)
    for a, b in (
        (2, 5),
        (0.5, 0.5),
        (0.01, 0.01),
        (1e-6, 2e-6),
        (1e-6, 3),
        (4, 1e-3),
        (1e6, 2),
        (1e5, 3e5),
    ):
        check("beta", beta_cdf(a, b), alpha=a, beta=b)
    for shape in (1e-6, 0.01, 1, 2.5, 1e5):
        check("log_gamma", log_gamma_cdf(shape), shape=shape)
    for low, high in (
        (-2, 2), (30, 31), (-31, -30), (0, 1e-8), (-1e-8, 1e-8), (-0.5, 1.9), (0, 2.6), (1e-3, 1.1),
        (0.5, 2), (8, 8.125), (-np.inf, -5), (-np.inf, np.inf), (-1, np.inf),
    ):  # fmt: skip
        check("truncated_normal", truncated_cdf(low, high), low=low, high=high)
    for df in (0.02, 1, 7.5, 1e6):
        check("chi_square", stats.chi2(df), df=df)
    for df in (0.125, 1, 4.5, 1e6):
        check("student_t", stats.t(df), df=df)
    check("student_t", stats.norm(), df=1e30)
    for dfnum, dfden in (5, 8), (1, 1), (0.1, 30), (1e5, 1e6):
        check("fisher_f", stats.f(dfnum, dfden), dfnum=dfnum, dfden=dfden)
    check("fisher_f", stats.invgamma(1.5, 0, 1.5), dfnum=1e30, dfden=3)


def check_counts():
    both, wide = ("u32", "i64"), ("i64",)
    for p, dtypes in (0.3, both), (0.999, both), (1e-7, both), (1e-15, wide):
        check("geometric", stats.geom(p), dtypes, probability=p)
    for n, p, dtypes in (3, 0.4, both), (0.01, 0.5, both), (1e5, 0.01, both), (2.5, 1e-12, wide):
        check("negative_binomial", stats.nbinom(n, p), dtypes, successes=n, probability=p)
    for rate in (3.5, 500):
        check("poisson", stats.poisson(rate), wide, rate=rate)
    check("binomial", stats.binom(1000, 0.3), wide, trials=1000, probability=0.3)
    # At these rates the normal law is within 2e-6, and SciPy's Poisson is not.
    for rate in (3e9, 8e18):
        pair = [sample("poisson", "i64", {"rate": rate}, seed) - int(rate) for seed in (1, 2)]
        p = p_value(*pair, cdf_of(stats.norm(-0.5, np.sqrt(rate))))
        digits = stats.chisquare(np.bincount(pair[0] % 16))[1]
        report(f"poisson {rate}", min(p, digits) >= LEAST_P_VALUE, f"p = {p} and {digits}")


def vectors(name, dtype, option, values, **others):
    parameters = {option: ",".join(map(str, values)), **others}
    return [sample(name, dtype, parameters, seed, COUNT // 4 * len(values)) for seed in (1, 2)]


def check_vectors():
    """Any sum of elements is beta or binomial, which tests their dependence too."""
    for alphas in [0.5, 2, 7, 1], [1e-6, 3e-6, 2e-6], [1e-3, 50, 1e-3], [1e12, 0.01, 0.02]:
        for dtype in ("f32", "f64"):
            pair = vectors("dirichlet", dtype, "alphas", alphas)
            error = abs(pair[0].sum(1, float) - 1).max()
            report(f"dirichlet {alphas}", error < 4 * np.finfo(pair[0].dtype).eps, f"sum {error}")
            for part in [[i] for i, a in enumerate(alphas) if a < 1e9] + [[0, -1]] * (
                alphas[0] == 0.5
            ):
                a, b = np.take(alphas, part).sum(), np.delete(alphas, part).sum()
                p = p_value(*(v[:, part].sum(1) for v in pair), beta_cdf(a, b))
                report(f"dirichlet {dtype} {alphas} {part}", p >= LEAST_P_VALUE, f"p = {p}")
    for trials, given, chances in (
        (20, [0.2, 0, 0.5, 0.3], None),
        (4000000000, [1e-9, 0.7, 0.299999, 0], [1e-9, 0.7000007, 0.2999993, 0]),
        (100, [0.1, 0.2, 0.1], [0.1, 0.2, 0.7]),
    ):
        chances = chances or given
        pair = vectors("multinomial", "i64", "probabilities", given, trials=trials)
        report(f"multinomial {given}", (pair[0].sum(1) == trials).all(), "trials are lost")
        for part in [[i] for i in range(len(given))] + [[0, 2]]:
            law = stats.binom(trials, np.take(chances, part).sum())
            p = p_value(*(v[:, part].sum(1) for v in pair), cdf_of(law))
            report(f"multinomial {given} {part}", p >= LEAST_P_VALUE, f"p = {p}")


def check_that_it_can_fail():
    values, pilot = (sample("student_t", "f64", {"df": 100}, seed) for seed in (1, 2))
    p = p_value(values, pilot, cdf_of(stats.norm()))
    report("t with 100 degrees of freedom", p < LEAST_P_VALUE, "it passes as normal")


check_reals()
check_counts()
check_vectors()
check_that_it_can_fail()
print(f"{failures} failures")
sys.exit(failures != 0)
