name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CMAKE_GENERATOR: Ninja
  DEBIAN_FRONTEND: noninteractive

jobs:
  debian:
    name: Debian 12, ${{ matrix.stages }}
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # rocm7 mounts folders in a chroot.
      options: ${{ contains(matrix.stages, 'rocm7') && '--privileged' || '--init' }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        stages: [lint, python, sanitize, cpu_slow, portability, cpu amd amdgcn consumers, amd rocm7 amd_emulated]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run packages ${{ matrix.stages }}

  toolkit:
    name: ${{ matrix.preset }}, no GPU
    runs-on: ubuntu-latest
    container: ${{ matrix.image }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - preset: nvidia
            image: nvidia/cuda:13.0.0-devel-ubuntu24.04
          - preset: amd
            image: rocm/dev-ubuntu-24.04:6.4
            packages: rocrand-dev
    env:
      CUDAARCHS: "90"
    steps:
      - uses: actions/checkout@v7
      - run: >
          apt-get update && apt-get install -y --no-install-recommends
          build-essential cmake libmpfr-dev librandom123-dev ninja-build python3-numpy
          ${{ matrix.packages }}
      - run: cmake --workflow --preset ${{ matrix.preset }}

  # The variable GPU_RUNNERS lists the vendors that have a runner: ["nvidia"] or ["nvidia", "amd"].
  gpu:
    name: ${{ matrix.preset }} GPU
    if: >
      vars.GPU_RUNNERS != '' &&
      (github.event_name != 'pull_request' ||
       github.event.pull_request.head.repo.full_name == github.repository)
    runs-on: [self-hosted, linux, "${{ matrix.preset }}"]
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        preset: ${{ fromJSON(vars.GPU_RUNNERS || '["none"]') }}
    env:
      PORTRAND_REQUIRE_GPU: "1"
    steps:
      - uses: actions/checkout@v7
      - run: cmake --workflow --preset ${{ matrix.preset }}
      - run: build/${{ matrix.preset }}/bin/portrand verify
