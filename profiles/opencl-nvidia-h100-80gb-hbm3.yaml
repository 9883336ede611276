format: 1
device: {backend: opencl, platform: NVIDIA CUDA, name: NVIDIA H100 80GB HBM3, arch: sm_90, compute_units: 132}
entries:
  - problem: {dtype: f32, m: 8, n: 8, k: 8, transa: n, transb: n, batch: 100000}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 4, depth: 4, teams: 1, in_flight: 4, threads: 32, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 28.773, spread: 0.010, trials: 288, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 8, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 6.194, spread: 0.002, trials: 172, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 6.488, spread: 0.002, trials: 168, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 320, n: 640, k: 320, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 9.017, spread: 0.002, trials: 166, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 640, n: 320, k: 480, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 11.281, spread: 0.001, trials: 190, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 16, thread_n: 8, lanes_n: 16, teams: 4, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 51.058, spread: 0.000, trials: 208, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 1760, n: 128, k: 1760, transa: t, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 32, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 4, teams: 8, stages: 4, vector_size: 16, padding: 0, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 25.306, spread: 0.000, trials: 235, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 128, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 4, teams: 1, stages: 2, vector_size: 8, padding: 0, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 2683.704, spread: 0.000, trials: 196, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f32, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 16, teams: 1, stages: 2, vector_size: 16, padding: 0, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 20048.112, spread: 0.004, trials: 209, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f64, m: 20, n: 20, k: 20, transa: n, transb: n, batch: 20000}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 8, warp_m: 32, warp_n: 16, padding: 1, stages: 5, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 0, early_fetch: 2}
    measured: {us: 66.793, spread: 0.000, trials: 176, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f64, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 8, warp_m: 32, warp_n: 16, padding: 1, stages: 5, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 0, early_fetch: 2}
    measured: {us: 6.543, spread: 0.003, trials: 178, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: f16, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 128, tile_n: 128, tile_k: 32, warp_m: 64, warp_n: 64, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 2}
    measured: {us: 366.008, spread: 0.012, trials: 139, driver: "580.178.04", compiler: opencl 580.178.04}
  - problem: {dtype: c32, m: 2048, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 128, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 4, lanes_n: 4, teams: 1, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 1343.012, spread: 0.000, trials: 239, driver: "580.178.04", compiler: opencl 580.178.04}
