format: 1
device: {backend: opencl, platform: NVIDIA CUDA, name: NVIDIA H200, arch: sm_90, compute_units: 132}
entries:
  - problem: {dtype: f32, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 128, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 4, teams: 1, stages: 2, vector_size: 8, padding: 0, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 2691.944, spread: 0.000, trials: 125, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f16, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 128, tile_n: 128, tile_k: 32, warp_m: 64, warp_n: 64, stages: 2, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 543.703, spread: 0.004, trials: 73, driver: "580.178.04", compiler: opencl 580.178.04}
