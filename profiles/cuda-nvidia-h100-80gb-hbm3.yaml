format: 1
device: {backend: cuda, name: NVIDIA H100 80GB HBM3, arch: sm_90, compute_units: 132}
entries:
  - problem: {dtype: f32, m: 8, n: 8, k: 8, transa: n, transb: n, batch: 100000}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 4, depth: 4, teams: 1, in_flight: 2, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 26.028, spread: 0.000, trials: 165, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 64, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 4, teams: 8, in_flight: 8, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 1.264, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 64, k: 2048, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 16, bake: 0, early_launch: 1}
    measured: {us: 3.310, spread: 0.000, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 1.774, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 32, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 4, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 2, split_k: 16, band: 16, early_launch: 1}
    measured: {us: 4.544, spread: 0.041, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 512, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 2.099, spread: 0.002, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 32, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 4, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 2, split_k: 33, band: 8, early_launch: 1}
    measured: {us: 5.315, spread: 0.000, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 1024, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 2.495, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 32, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 4, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 2, split_k: 16, band: 16, early_launch: 1}
    measured: {us: 6.608, spread: 0.001, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 2048, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 8, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 3.539, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 16, early_launch: 1}
    measured: {us: 12.126, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 64, n: 64, k: 262144, transa: t, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 64, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 0, inner_m: 0, crossed: 1, occupancy: 1, split_k: 132, band: 16, early_launch: 1}
    measured: {us: 53.987, spread: 0.014, trials: 80, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 64, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 3.484, spread: 0.000, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 8, early_launch: 1}
    measured: {us: 5.012, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 1, depth: 16, teams: 4, in_flight: 2, threads: 256, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 1.504, spread: 0.000, trials: 140, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 8, teams: 4, stages: 4, vector_size: 4, padding: 1, inner_m: 0, crossed: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 4.006, spread: 0.000, trials: 124, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 3.668, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 8, early_launch: 1}
    measured: {us: 8.045, spread: 0.000, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 512, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.714, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 8, early_launch: 1}
    measured: {us: 11.053, spread: 0.000, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 5.799, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 8, band: 8, early_launch: 1}
    measured: {us: 17.151, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 6.235, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 8, early_launch: 1}
    measured: {us: 28.026, spread: 0.000, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 320, n: 640, k: 320, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 8, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 6.743, spread: 0.001, trials: 107, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 3, band: 16, early_launch: 1}
    measured: {us: 4.139, spread: 0.001, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 1, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 16, early_launch: 1}
    measured: {us: 8.627, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 4.844, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 8, band: 8, early_launch: 1}
    measured: {us: 17.219, spread: 0.003, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 6.001, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 1, early_launch: 1}
    measured: {us: 28.145, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 10.233, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 16, early_launch: 1}
    measured: {us: 51.052, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 14.733, spread: 0.003, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 95.666, spread: 0.001, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 640, n: 320, k: 480, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 8, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 8.950, spread: 0.001, trials: 118, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 4.814, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 1, early_launch: 1}
    measured: {us: 12.212, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 6.348, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 16, early_launch: 1}
    measured: {us: 28.265, spread: 0.000, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 10.292, spread: 0.000, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 16, early_launch: 1}
    measured: {us: 51.032, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 14.706, spread: 0.002, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 48.922, spread: 0.000, trials: 74, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 95.691, spread: 0.002, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 29.184, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 2, band: 1, early_launch: 0}
    measured: {us: 182.749, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1760, n: 128, k: 1760, transa: t, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 16, lanes_n: 4, teams: 8, stages: 5, vector_size: 16, padding: 0, inner_m: 0, crossed: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 23.987, spread: 0.002, trials: 63, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 5.783, spread: 0.000, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 1, early_launch: 1}
    measured: {us: 20.239, spread: 0.001, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 10.453, spread: 0.000, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 8, early_launch: 1}
    measured: {us: 51.483, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 14.841, spread: 0.002, trials: 36, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 95.675, spread: 0.000, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 256, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 26.561, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 2, band: 1, early_launch: 0}
    measured: {us: 183.233, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 50.143, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 344.711, spread: 0.002, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 2696.891, spread: 0.001, trials: 180, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 19959.905, spread: 0.010, trials: 176, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1000000, n: 16, k: 16, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 1, in_flight: 1, threads: 64, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 45.768, spread: 0.000, trials: 127, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 20, n: 20, k: 20, transa: n, transb: n, batch: 20000}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 8, warp_m: 16, warp_n: 32, padding: 1, stages: 5, repack: 0, occupancy: 3, split_k: 1, band: 16, early_launch: 1, early_fetch: 2}
    measured: {us: 64.112, spread: 0.000, trials: 194, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 32, n: 32, k: 1000000, transa: t, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 64, warp_m: 16, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 264, band: 16, early_launch: 0, early_fetch: 0}
    measured: {us: 174.279, spread: 0.000, trials: 155, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 16, warp_m: 16, warp_n: 32, padding: 0, stages: 6, repack: 0, occupancy: 2, split_k: 1, band: 16, early_launch: 0, early_fetch: 0}
    measured: {us: 3.919, spread: 0.002, trials: 125, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 128, tile_n: 64, tile_k: 16, warp_m: 16, warp_n: 32, padding: 0, stages: 6, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 1, early_fetch: 2}
    measured: {us: 43.239, spread: 0.023, trials: 153, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 128, tile_n: 128, tile_k: 32, warp_m: 32, warp_n: 64, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 1, early_fetch: 2}
    measured: {us: 2526.459, spread: 0.004, trials: 273, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.262, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 4, depth: 8, teams: 128, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 3.647, spread: 0.002, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.532, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.606, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 12.196, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 17.421, spread: 0.000, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.352, spread: 0.002, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.820, spread: 0.002, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.707, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.727, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.139, spread: 0.000, trials: 46, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 19.102, spread: 0.000, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 35, n: 8457, k: 2560, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 128, warp_m: 32, warp_n: 16, padding: 1, stages: 2, repack: 0, occupancy: 2, split_k: 3, band: 8, early_launch: 0, early_fetch: 2}
    measured: {us: 39.629, spread: 0.000, trials: 95, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 64, k: 64, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 4, in_flight: 1, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 1.105, spread: 0.001, trials: 164, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.762, spread: 0.004, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.702, spread: 0.004, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.252, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 16, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.865, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.866, spread: 0.001, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 96, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 19.659, spread: 0.000, trials: 45, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 1.899, spread: 0.002, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 16, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.811, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.883, spread: 0.004, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.299, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 6.034, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.217, spread: 0.003, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 14.976, spread: 0.005, trials: 36, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 21.062, spread: 0.000, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 256, k: 256, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 1.616, spread: 0.001, trials: 143, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.323, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.555, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 256}
    measured: {us: 3.139, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 256}
    measured: {us: 6.414, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 7.401, spread: 0.002, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.081, spread: 0.000, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 17.625, spread: 0.016, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 25.231, spread: 0.014, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.718, spread: 0.000, trials: 131, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.368, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.650, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.430, spread: 0.005, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 4.419, spread: 0.001, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 9.188, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 14.811, spread: 0.002, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 6.288, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 27.747, spread: 0.049, trials: 46, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 42.434, spread: 0.006, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1001, n: 1001, k: 1001, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 256}
    measured: {us: 9.413, spread: 0.002, trials: 101, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.652, spread: 0.002, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 96, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 10.085, spread: 0.011, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.329, spread: 0.003, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 5.886, spread: 0.003, trials: 97, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 15.161, spread: 0.006, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 14.826, spread: 0.013, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 9.529, spread: 0.039, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 53.622, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 77.436, spread: 0.002, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.387, spread: 0.004, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 15.064, spread: 0.012, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 6.160, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 15.503, spread: 0.046, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 9.433, spread: 0.014, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 28.251, spread: 0.014, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 52.637, spread: 0.045, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 17.813, spread: 0.005, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128}
    measured: {us: 92.054, spread: 0.002, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256}
    measured: {us: 158.879, spread: 0.042, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 4095, n: 4097, k: 4093, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 256, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 2, promotion: 128}
    measured: {us: 260.925, spread: 0.007, trials: 99, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 3, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128}
    measured: {us: 192.760, spread: 0.012, trials: 163, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 8192, n: 8192, k: 8192, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 1572.713, spread: 0.026, trials: 285, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.260, spread: 0.002, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 4, depth: 8, teams: 256, in_flight: 1, threads: 256, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 3.399, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.609, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 64, in_flight: 4, threads: 64, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 4.231, spread: 0.001, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.491, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 12.074, spread: 0.000, trials: 154, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 14336, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 4, depth: 8, teams: 256, in_flight: 1, threads: 256, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 39.370, spread: 0.000, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 128, in_flight: 2, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 17.514, spread: 0.000, trials: 49, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 8192, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 64, in_flight: 4, threads: 64, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 12.250, spread: 0.001, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 14336, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 4, teams: 128, in_flight: 8, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 38.499, spread: 0.000, trials: 53, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 28672, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 75.051, spread: 0.000, trials: 186, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.296, spread: 0.002, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 6, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 3.628, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.687, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.627, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.606, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 12.947, spread: 0.001, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 40.132, spread: 0.001, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 18.753, spread: 0.000, trials: 140, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 12.834, spread: 0.000, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 2, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 40.511, spread: 0.000, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.310, spread: 0.000, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.863, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.748, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.739, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.646, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.100, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 40.239, spread: 0.000, trials: 137, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 18.993, spread: 0.000, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.029, spread: 0.000, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 128, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 5, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 41.700, spread: 0.001, trials: 44, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.664, spread: 0.002, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.051, spread: 0.000, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.772, spread: 0.002, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.015, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 2112, k: 7168, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 12.479, spread: 0.000, trials: 132, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.766, spread: 0.000, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.455, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 40.927, spread: 0.001, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 19.157, spread: 0.000, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.405, spread: 0.000, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 42.442, spread: 0.000, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.724, spread: 0.002, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.360, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.080, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.227, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.837, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 8, stagger: 2, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.683, spread: 0.000, trials: 163, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 41.873, spread: 0.000, trials: 46, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 20.424, spread: 0.001, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.645, spread: 0.000, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 42.871, spread: 0.000, trials: 49, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.125, spread: 0.000, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.126, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 6, store_buffers: 0, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.838, spread: 0.002, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 6, store_buffers: 0, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.870, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.870, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.717, spread: 0.002, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.186, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 6.065, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.216, spread: 0.000, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 14.894, spread: 0.001, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 44.555, spread: 0.002, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 21.045, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.224, spread: 0.000, trials: 133, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 14.704, spread: 0.001, trials: 45, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 44.893, spread: 0.004, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 197, n: 197, k: 64, transa: n, transb: t, batch: 384}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 2, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 26.533, spread: 0.001, trials: 97, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.498, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.517, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.592, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.568, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 2, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.197, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 7.119, spread: 0.002, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.604, spread: 0.003, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 7.395, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.054, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 256}
    measured: {us: 18.222, spread: 0.013, trials: 132, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 55.559, spread: 0.010, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 25.029, spread: 0.008, trials: 53, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 16.863, spread: 0.017, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 224, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 5, early_launch: 0, held_chunks: 4, promotion: 128}
    measured: {us: 52.276, spread: 0.007, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.793, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.813, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.401, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.277, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.650, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.961, spread: 0.002, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.563, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 4.395, spread: 0.002, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.413, spread: 0.002, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 9.259, spread: 0.014, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 14.544, spread: 0.011, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 14.619, spread: 0.004, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 6.255, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 27.738, spread: 0.069, trials: 46, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 81.176, spread: 0.073, trials: 45, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 3, promotion: 128}
    measured: {us: 38.613, spread: 0.018, trials: 144, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 27.518, spread: 0.035, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 224, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128}
    measured: {us: 88.737, spread: 0.010, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 48, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.733, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 48, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 10.879, spread: 0.005, trials: 57, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.325, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 128}
    measured: {us: 4.407, spread: 0.003, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 6.050, spread: 0.009, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 13.975, spread: 0.002, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 13.749, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 14.939, spread: 0.005, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 9.670, spread: 0.006, trials: 108, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256}
    measured: {us: 50.889, spread: 0.001, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 1, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 173.499, spread: 0.016, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 71.216, spread: 0.046, trials: 60, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 256, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128}
    measured: {us: 51.533, spread: 0.040, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 176, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 5, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 165.574, spread: 0.067, trials: 64, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1576, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 160, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 13.920, spread: 0.007, trials: 100, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.640, spread: 0.004, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 4.571, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256}
    measured: {us: 14.708, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 14.263, spread: 0.028, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 6.130, spread: 0.002, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 15.688, spread: 0.053, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.741, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.983, spread: 0.015, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.956, spread: 0.022, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 26.646, spread: 0.019, trials: 136, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 52.481, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 51.687, spread: 0.007, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 16.992, spread: 0.013, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256}
    measured: {us: 96.776, spread: 0.007, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 5, early_launch: 0, held_chunks: 4, promotion: 128}
    measured: {us: 325.941, spread: 0.020, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128}
    measured: {us: 149.277, spread: 0.013, trials: 60, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128}
    measured: {us: 99.017, spread: 0.013, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 5, early_launch: 0, held_chunks: 4, promotion: 128}
    measured: {us: 301.162, spread: 0.050, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.565, spread: 0.002, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 25.121, spread: 0.025, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 12.000, spread: 0.012, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 39.408, spread: 0.020, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 24.395, spread: 0.016, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256}
    measured: {us: 140.944, spread: 0.017, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256}
    measured: {us: 449.624, spread: 0.004, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 228.409, spread: 0.010, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128}
    measured: {us: 140.561, spread: 0.013, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 476.956, spread: 0.048, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256}
    measured: {us: 191.548, spread: 0.011, trials: 166, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t, epilogue: bias_gelu}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256}
    measured: {us: 193.017, spread: 0.007, trials: 76, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 3, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 3, promotion: 128}
    measured: {us: 640.269, spread: 0.002, trials: 313, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 6144, k: 8192, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256}
    measured: {us: 542.751, spread: 0.026, trials: 194, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256}
    measured: {us: 674.124, spread: 0.026, trials: 177, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 50257, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 192, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 1, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 529.900, spread: 0.015, trials: 130, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8192, n: 8192, k: 8192, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 256, tile_n: 168, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 3, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 1491.599, spread: 0.005, trials: 264, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: tf32, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 32, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128}
    measured: {us: 372.041, spread: 0.024, trials: 208, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32x3, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 128, tile_n: 112, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 2, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 1187.089, spread: 0.025, trials: 120, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32x3, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 2, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8273.768, spread: 0.016, trials: 126, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 7.378, spread: 0.000, trials: 152, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 108.705, spread: 0.003, trials: 140, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: i8, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128}
    measured: {us: 100.079, spread: 0.014, trials: 142, driver: "580.178.04", compiler: nvrtc 13.0}
