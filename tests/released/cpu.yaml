format: 1
device: {backend: opencl, platform: Portable Computing Language, name: AMD EPYC, arch: simd256, compute_units: 2}
entries:
  - problem: {dtype: f32, m: 64, n: 64, k: 64, transa: n, transb: n}
    template: cpu
    revision: 1
    params: {width: 8, vectors: 2, tile_m: 6, block_k: 192, block_n: 32, panels: 8, split_m: 1, split_k: 1}
    measured: {us: 24.454, spread: 0.230, trials: 2, driver: "3.1+debian", compiler: opencl 3.1+debian}
