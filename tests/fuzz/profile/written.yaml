format: 1
device: {backend: cuda, name: sm_90, arch: sm_90, compute_units: 132}
entries:
  - problem: {dtype: f32, m: 8, n: 8, k: 8, transa: n, transb: n, batch: 100000}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 4, depth: 8, teams: 1, in_flight: 1, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 18.814, spread: 0.000, trials: 82, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1}
    measured: {us: 2.165, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
