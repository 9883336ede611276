format: 1
device: {backend: cuda, name: NVIDIA H200, arch: sm_90, compute_units: 132}
entries:
  - problem: {dtype: f32, m: 8, n: 8, k: 8, transa: n, transb: n, batch: 100000}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 4, depth: 8, teams: 1, in_flight: 1, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 18.814, spread: 0.000, trials: 82, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 64, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 4, depth: 8, teams: 16, in_flight: 2, threads: 64, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 1.348, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 64, k: 2048, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 16, bake: 0, early_launch: 1}
    measured: {us: 3.180, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 1.695, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 32, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 4, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 2, split_k: 33, band: 8, early_launch: 1}
    measured: {us: 3.957, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 512, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 3.285, spread: 0.001, trials: 1, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 32, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 4, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 2, split_k: 16, band: 8, early_launch: 1}
    measured: {us: 5.322, spread: 0.002, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 1024, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 8, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 2.813, spread: 0.000, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 8, tile_n: 64, tile_k: 32, thread_m: 2, thread_n: 4, lanes_n: 8, teams: 2, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 16, band: 8, early_launch: 1}
    measured: {us: 6.964, spread: 0.000, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 2048, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 8, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 3.806, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 16, early_launch: 1}
    measured: {us: 11.555, spread: 0.000, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 64, n: 64, k: 262144, transa: t, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 32, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 4, stages: 3, vector_size: 8, padding: 0, inner_m: 0, crossed: 1, occupancy: 2, split_k: 264, band: 1, early_launch: 1}
    measured: {us: 51.893, spread: 0.011, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 64, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 3.580, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 8, early_launch: 1}
    measured: {us: 4.949, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 1.458, spread: 0.001, trials: 85, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 4, teams: 4, stages: 5, vector_size: 8, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 3.819, spread: 0.000, trials: 106, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 3.511, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 4, early_launch: 1}
    measured: {us: 7.928, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 512, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.702, spread: 0.000, trials: 36, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 8, early_launch: 1}
    measured: {us: 11.129, spread: 0.000, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 5.839, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 8, band: 4, early_launch: 1}
    measured: {us: 17.186, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 6.211, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 4, early_launch: 1}
    measured: {us: 28.120, spread: 0.002, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 320, n: 640, k: 320, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 5, vector_size: 8, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 6.700, spread: 0.000, trials: 91, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 4.394, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 1, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 16, early_launch: 1}
    measured: {us: 8.487, spread: 0.000, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 16, tile_n: 64, tile_k: 64, thread_m: 4, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 4.864, spread: 0.001, trials: 36, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 8, band: 4, early_launch: 1}
    measured: {us: 17.290, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 6.036, spread: 0.000, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 8, early_launch: 1}
    measured: {us: 28.101, spread: 0.001, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 10.316, spread: 0.002, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 8, early_launch: 1}
    measured: {us: 51.335, spread: 0.002, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 14.805, spread: 0.002, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 95.781, spread: 0.001, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 640, n: 320, k: 480, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 5, vector_size: 8, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 8.849, spread: 0.000, trials: 65, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 64, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 8, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 1, early_launch: 1}
    measured: {us: 4.991, spread: 0.002, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 8, early_launch: 1}
    measured: {us: 12.048, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 6.357, spread: 0.001, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 4, early_launch: 1}
    measured: {us: 28.314, spread: 0.000, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 10.369, spread: 0.003, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 16, early_launch: 1}
    measured: {us: 51.279, spread: 0.002, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 14.837, spread: 0.002, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 49.251, spread: 0.000, trials: 56, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 95.182, spread: 0.000, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 29.217, spread: 0.001, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 2, band: 4, early_launch: 0}
    measured: {us: 182.262, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1760, n: 128, k: 1760, transa: t, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 64, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 0, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 22.584, spread: 0.001, trials: 49, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 4, early_launch: 1}
    measured: {us: 6.576, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 4, early_launch: 1}
    measured: {us: 19.747, spread: 0.001, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 10.615, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 2, band: 8, early_launch: 1}
    measured: {us: 51.433, spread: 0.001, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 14.964, spread: 0.002, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 95.429, spread: 0.001, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 29.378, spread: 0.001, trials: 36, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 2, band: 8, early_launch: 0}
    measured: {us: 182.536, spread: 0.000, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 50.170, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 344.941, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 2694.035, spread: 0.001, trials: 175, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 1, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 4, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 19784.177, spread: 0.010, trials: 174, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1000000, n: 16, k: 16, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 1, in_flight: 1, threads: 32, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 38.194, spread: 0.000, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 20, n: 20, k: 20, transa: n, transb: n, batch: 20000}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 8, warp_m: 16, warp_n: 32, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 52.257, spread: 0.010, trials: 103, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 32, n: 32, k: 1000000, transa: t, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 16, warp_m: 16, warp_n: 32, stages: 5, repack: 0, occupancy: 4, split_k: 264, band: 4, early_launch: 1}
    measured: {us: 121.737, spread: 0.000, trials: 127, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: mma
    revision: 1
    params: {tile_m: 32, tile_n: 32, tile_k: 16, warp_m: 32, warp_n: 16, stages: 6, repack: 0, occupancy: 3, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 3.929, spread: 0.001, trials: 112, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 8, warp_m: 32, warp_n: 32, stages: 6, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 45.459, spread: 0.033, trials: 113, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f64, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 128, tile_n: 128, tile_k: 8, warp_m: 64, warp_n: 32, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0}
    measured: {us: 2569.639, spread: 0.008, trials: 202, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.165, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.308, spread: 0.000, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.966, spread: 0.000, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.157, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 9.325, spread: 0.000, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 12.909, spread: 0.000, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.269, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.424, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.062, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.327, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 32, stagger: 5, early_launch: 1}
    measured: {us: 10.020, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 15.835, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 35, n: 8457, k: 2560, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 192, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 2, band: 1, early_launch: 1}
    measured: {us: 35.052, spread: 0.001, trials: 105, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 64, k: 64, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 4, in_flight: 1, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 1.096, spread: 0.001, trials: 108, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.640, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.442, spread: 0.002, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.876, spread: 0.002, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 3.637, spread: 0.003, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 10.956, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 96, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 5, early_launch: 1}
    measured: {us: 14.824, spread: 0.000, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 2.049, spread: 0.000, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 11, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 4.324, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.863, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 4.940, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 5.587, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 3.817, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0}
    measured: {us: 12.029, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 18.204, spread: 0.002, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 256, k: 256, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 1.661, spread: 0.000, trials: 58, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.486, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.611, spread: 0.002, trials: 1, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 3.297, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 6.546, spread: 0.002, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 6.505, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.770, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 0}
    measured: {us: 16.299, spread: 0.038, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 21.760, spread: 0.012, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 2.697, spread: 0.000, trials: 85, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 8.174, spread: 0.002, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 3.503, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 7.451, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 4.413, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 8.803, spread: 0.002, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0}
    measured: {us: 14.306, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.967, spread: 0.000, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 25.273, spread: 0.069, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 41.225, spread: 0.011, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1001, n: 1001, k: 1001, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 8.913, spread: 0.001, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.400, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0}
    measured: {us: 10.130, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 4.228, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 2, early_launch: 1}
    measured: {us: 5.760, spread: 0.002, trials: 54, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0}
    measured: {us: 15.847, spread: 0.007, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 14.568, spread: 0.036, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 9.347, spread: 0.005, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 53.506, spread: 0.031, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 0}
    measured: {us: 74.792, spread: 0.052, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 4.283, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 0}
    measured: {us: 14.482, spread: 0.004, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.905, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 16.744, spread: 0.015, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 8.800, spread: 0.042, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 28.038, spread: 0.025, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 0}
    measured: {us: 48.727, spread: 0.087, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 17.120, spread: 0.050, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 0}
    measured: {us: 90.000, spread: 0.005, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 138.199, spread: 0.022, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 4095, n: 4097, k: 4093, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 238.622, spread: 0.032, trials: 46, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 3, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 194.158, spread: 0.019, trials: 80, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 8192, n: 8192, k: 8192, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 1624.848, spread: 0.008, trials: 97, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 2.164, spread: 0.000, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.271, spread: 0.000, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 2.558, spread: 0.000, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 3.899, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 3.092, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 128, in_flight: 2, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 9.132, spread: 0.001, trials: 120, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 14336, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 4, depth: 8, teams: 128, in_flight: 1, threads: 256, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 27.876, spread: 0.000, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 13.045, spread: 0.001, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 8192, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 64, in_flight: 4, threads: 64, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 9.129, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 14336, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 27.430, spread: 0.000, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 28672, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 4, teams: 128, in_flight: 8, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 53.072, spread: 0.000, trials: 96, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 2.180, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.323, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.614, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.022, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.244, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 5, early_launch: 1}
    measured: {us: 9.857, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 29.502, spread: 0.001, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 3, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 13.986, spread: 0.001, trials: 79, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 9.658, spread: 0.002, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 128, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 5, early_launch: 0}
    measured: {us: 30.156, spread: 0.002, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.388, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 3.514, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.680, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.101, spread: 0.002, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.332, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 5, early_launch: 1}
    measured: {us: 9.938, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 29.560, spread: 0.000, trials: 87, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 128, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 5, early_launch: 0}
    measured: {us: 15.523, spread: 0.002, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 5, early_launch: 1}
    measured: {us: 9.796, spread: 0.000, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 32.190, spread: 0.001, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.541, spread: 0.003, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 3.644, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.752, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 4.271, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 2112, k: 7168, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 9.789, spread: 0.000, trials: 86, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.586, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 10.230, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 29.849, spread: 0.002, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 16.207, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 10.054, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 32.690, spread: 0.001, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.635, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.155, spread: 0.005, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.075, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.833, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.625, spread: 0.003, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 10.778, spread: 0.002, trials: 80, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 30.873, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 0}
    measured: {us: 15.925, spread: 0.002, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 10.174, spread: 0.002, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 0}
    measured: {us: 33.306, spread: 0.016, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.127, spread: 0.000, trials: 1, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.128, spread: 0.000, trials: 2, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 5.374, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 6, store_buffers: 0, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 3.766, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.839, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.811, spread: 0.003, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.433, spread: 0.001, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1}
    measured: {us: 5.587, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 3.815, spread: 0.000, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0}
    measured: {us: 12.198, spread: 0.002, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0}
    measured: {us: 33.931, spread: 0.005, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0}
    measured: {us: 16.826, spread: 0.005, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, early_launch: 1}
    measured: {us: 10.673, spread: 0.000, trials: 96, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 11.314, spread: 0.011, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 35.109, spread: 0.005, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 197, n: 197, k: 64, transa: n, transb: t, batch: 384}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 3, split_k: 1, band: 32, early_launch: 1}
    measured: {us: 23.977, spread: 0.002, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.479, spread: 0.002, trials: 1, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.502, spread: 0.002, trials: 1, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 5.577, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.597, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 2, early_launch: 1}
    measured: {us: 3.231, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 6.508, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 3.587, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 6.498, spread: 0.001, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.729, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 17.209, spread: 0.007, trials: 81, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0}
    measured: {us: 48.251, spread: 0.045, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 21.271, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 16.214, spread: 0.017, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 224, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 0}
    measured: {us: 48.831, spread: 0.024, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 2.775, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 2.808, spread: 0.002, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 8.161, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 8.039, spread: 0.001, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 3.548, spread: 0.000, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 7.548, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 4.223, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.278, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.242, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 8.618, spread: 0.002, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0}
    measured: {us: 13.857, spread: 0.005, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0}
    measured: {us: 13.788, spread: 0.002, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.916, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 26.453, spread: 0.085, trials: 48, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 78.323, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 40.146, spread: 0.003, trials: 85, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 27.530, spread: 0.004, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 224, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 0}
    measured: {us: 86.419, spread: 0.045, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.604, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 10.863, spread: 0.006, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.164, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.305, spread: 0.002, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 5.680, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0}
    measured: {us: 13.471, spread: 0.002, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 15.328, spread: 0.008, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 13.079, spread: 0.002, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 1}
    measured: {us: 9.922, spread: 0.008, trials: 204, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 50.854, spread: 0.008, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 1, early_launch: 1}
    measured: {us: 169.368, spread: 0.046, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 8, stagger: 1, early_launch: 0}
    measured: {us: 71.615, spread: 0.079, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 50.826, spread: 0.012, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 176, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 2, early_launch: 0}
    measured: {us: 175.377, spread: 0.075, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1576, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 160, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 0}
    measured: {us: 14.282, spread: 0.005, trials: 394, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.499, spread: 0.000, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1}
    measured: {us: 4.420, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 0}
    measured: {us: 13.886, spread: 0.053, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 1, stagger: 1, early_launch: 1}
    measured: {us: 14.795, spread: 0.040, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 5.864, spread: 0.002, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 15.584, spread: 0.013, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 7.985, spread: 0.014, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 8.754, spread: 0.014, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 8.859, spread: 0.005, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 27.230, spread: 0.003, trials: 76, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0}
    measured: {us: 46.085, spread: 0.028, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 50.653, spread: 0.012, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 16.167, spread: 0.021, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 93.248, spread: 0.079, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 5, early_launch: 1}
    measured: {us: 336.958, spread: 0.013, trials: 44, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 146.349, spread: 0.010, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 95.556, spread: 0.050, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 1, early_launch: 0}
    measured: {us: 297.008, spread: 0.077, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1}
    measured: {us: 8.097, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 22.082, spread: 0.029, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 12.708, spread: 0.022, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 39.648, spread: 0.002, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 24.350, spread: 0.029, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 148.605, spread: 0.010, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 514.212, spread: 0.028, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 224.695, spread: 0.005, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1}
    measured: {us: 133.920, spread: 0.024, trials: 49, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 518.288, spread: 0.010, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 202.589, spread: 0.002, trials: 114, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t, epilogue: bias_gelu}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0}
    measured: {us: 200.361, spread: 0.005, trials: 194, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 3, split_k: 1, band: 16, stagger: 0, early_launch: 0}
    measured: {us: 673.644, spread: 0.007, trials: 263, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 6144, k: 8192, transa: t, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 596.464, spread: 0.007, trials: 70, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 5, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 687.182, spread: 0.006, trials: 129, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 50257, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 32, early_launch: 0}
    measured: {us: 546.711, spread: 0.001, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8192, n: 8192, k: 8192, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 1546.154, spread: 0.005, trials: 148, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: tf32, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 32, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 394.198, spread: 0.005, trials: 222, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32x3, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 112, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 2, split_k: 1, band: 4, early_launch: 1}
    measured: {us: 1214.772, spread: 0.009, trials: 147, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32x3, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 0, stages: 2, split_k: 1, band: 16, early_launch: 1}
    measured: {us: 8677.224, spread: 0.019, trials: 128, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, early_launch: 1}
    measured: {us: 5.903, spread: 0.001, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, early_launch: 0}
    measured: {us: 104.570, spread: 0.009, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: i8, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 32, early_launch: 1}
    measured: {us: 94.963, spread: 0.061, trials: 52, driver: "580.178.04", compiler: nvrtc 13.0}
