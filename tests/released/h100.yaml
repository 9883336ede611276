format: 1
device: {backend: cuda, name: NVIDIA H100 80GB HBM3, arch: sm_90, compute_units: 132}
entries:
  - problem: {dtype: f32, m: 8, n: 8, k: 8, transa: n, transb: n, batch: 100000}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 4, depth: 4, teams: 1, in_flight: 2, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 26.028, spread: 0.000, trials: 165, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 16, n: 2048, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 16, early_launch: 1}
    measured: {us: 12.126, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 128, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 1, early_launch: 1}
    measured: {us: 5.799, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 512, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 128, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 1, early_launch: 1}
    measured: {us: 28.145, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 1024, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 0}
    measured: {us: 10.292, spread: 0.000, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f32, m: 2048, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 16, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 2, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 4, early_launch: 0}
    measured: {us: 10.453, spread: 0.000, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0}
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
  - problem: {dtype: f16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 12.196, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 35, n: 8457, k: 2560, transa: n, transb: n}
    template: mma
    revision: 1
    params: {tile_m: 64, tile_n: 64, tile_k: 128, warp_m: 32, warp_n: 16, padding: 1, stages: 2, repack: 0, occupancy: 2, split_k: 3, band: 8, early_launch: 0, early_fetch: 2}
    measured: {us: 39.629, spread: 0.000, trials: 95, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 2.762, spread: 0.004, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 6.034, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.081, spread: 0.000, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 6.288, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 9.529, spread: 0.039, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: f16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 17.813, spread: 0.005, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.491, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.627, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 4.739, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 5.015, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.080, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 6, store_buffers: 0, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.838, spread: 0.002, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 13.224, spread: 0.000, trials: 133, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 3.604, spread: 0.003, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 8.401, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 6.255, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128}
    measured: {us: 6.050, spread: 0.009, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1576, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 64, tile_n: 160, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 13.920, spread: 0.007, trials: 100, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 26.646, spread: 0.019, trials: 136, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256}
    measured: {us: 25.121, spread: 0.025, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t, epilogue: bias_gelu}
    template: wgmma
    revision: 1
    params: {swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256}
    measured: {us: 193.017, spread: 0.007, trials: 76, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 1
    params: {swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128}
    measured: {us: 108.705, spread: 0.003, trials: 140, driver: "580.178.04", compiler: nvrtc 13.0}
