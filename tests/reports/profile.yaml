format: 1
device: {backend: opencl, platform: Example, name: Example GPU, arch: x1, compute_units: 8}
entries:
  - problem: {dtype: f32, m: 1000, n: 1000, k: 1000}
    template: wpt
    params: {tile_size: 32, work_per_thread: 8}
    measured: {us: 400.0, trials: 17}
  - problem: {dtype: f16, m: 8, n: 8, k: 8, batch: 10}
    template: naive
