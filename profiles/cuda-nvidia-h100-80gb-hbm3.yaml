format: 1
device: {backend: cuda, name: NVIDIA H100 80GB HBM3, arch: sm_90, compute_units: 132}
constants: {mma: {revision: 2, served_launch_ns: 3160, served_memory_permille: 1125, served_exposed_permille: 120, served_tensor_percent: 98, served_issue_percent: 192, served_copy_tenths: 122, served_alone_percent: 84, served_barrier_cycles: 52, served_latency_cycles: 1910, served_start_cycles: 2006, served_lookup_cycles: 934, served_store_tenths: 298, served_cache_cycles_per_mb: 29770, served_reduce_ns: 1778, launch_ns: 2530, memory_permille: 1139, exposed_wait_permille: 488, exposed_memory_permille: 240, tensor_percent: 106, read_percent: 100, copy_tenths: 190, cut_cycles: 161, burst_percent: 23, alone_percent: 60, fetch_wait_percent: 102, latency_cycles: 1356, start_cycles: 63, store_tenths: 117, single_store_tenths: 467, cache_cycles_per_mb: 21943, split_percent: 121, repack_percent: 56, write_cycles_per_mb: 77591, padded_cycles_per_mb: 43999, power_percent: 45}}
entries:
  - problem: {dtype: f32, m: 1, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 4, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 5.020, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.023}
  - problem: {dtype: f32, m: 2, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 4, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 5.454, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.726}
  - problem: {dtype: f32, m: 4, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 6.037, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.035}
  - problem: {dtype: f32, m: 6, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 6.343, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.799}
  - problem: {dtype: f32, m: 8, n: 8, k: 8, transa: n, transb: n, batch: 100000}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 4, depth: 4, teams: 1, in_flight: 2, threads: 32, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 27.474, spread: 0.000, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 195.037}
  - problem: {dtype: f32, m: 8, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 6.338, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.680}
  - problem: {dtype: f32, m: 12, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 7.044, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.939}
  - problem: {dtype: f32, m: 14, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 7.760, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.897}
  - problem: {dtype: f32, m: 16, n: 64, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 2.770, spread: 0.000, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.533}
  - problem: {dtype: f32, m: 16, n: 64, k: 2048, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 8, bake: 0, early_launch: 0}
    measured: {us: 5.382, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.629}
  - problem: {dtype: f32, m: 16, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 2.990, spread: 0.000, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.960}
  - problem: {dtype: f32, m: 16, n: 256, k: 2048, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 16, in_flight: 1, threads: 128, split_k: 16, bake: 0, early_launch: 1}
    measured: {us: 6.357, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.335}
  - problem: {dtype: f32, m: 16, n: 512, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 3.852, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.023}
  - problem: {dtype: f32, m: 16, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 8, tile_n: 64, tile_k: 32, thread_m: 2, thread_n: 4, lanes_n: 8, teams: 2, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 8, early_launch: 0}
    measured: {us: 7.442, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.694}
  - problem: {dtype: f32, m: 16, n: 1024, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 2, depth: 4, teams: 32, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.588, spread: 0.000, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.011}
  - problem: {dtype: f32, m: 16, n: 1024, k: 2048, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 8, tile_n: 64, tile_k: 32, thread_m: 2, thread_n: 4, lanes_n: 8, teams: 2, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 16, band: 8, early_launch: 1}
    measured: {us: 9.030, spread: 0.000, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.542}
  - problem: {dtype: f32, m: 16, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 7.848, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.050}
  - problem: {dtype: f32, m: 16, n: 2048, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 5.474, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.399}
  - problem: {dtype: f32, m: 16, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 11.081, spread: 0.001, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.254}
  - problem: {dtype: f32, m: 17, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.508, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.269}
  - problem: {dtype: f32, m: 20, n: 20, k: 20, transa: n, transb: n, batch: 20000}
    template: snug
    revision: 1
    params: {warp_m: 32, warps_n: 1, warp_n: 24, warps_m: 1, passes: 1, tile_k: 128, stages: 1, spare_registers: 32, split_k: 1, early_launch: 0}
    measured: {us: 36.960, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 66.611}
  - problem: {dtype: f32, m: 20, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.453, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.326}
  - problem: {dtype: f32, m: 24, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.439, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.426}
  - problem: {dtype: f32, m: 28, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.583, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.522}
  - problem: {dtype: f32, m: 32, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.635, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.696}
  - problem: {dtype: f32, m: 33, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 9.351, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.172}
  - problem: {dtype: f32, m: 36, n: 36, k: 36, transa: n, transb: t, batch: 8192}
    template: snug
    revision: 1
    params: {warp_m: 16, warps_n: 1, warp_n: 40, warps_m: 3, passes: 1, tile_k: 128, stages: 1, spare_registers: 24, split_k: 1, early_launch: 1}
    measured: {us: 46.438, spread: 0.002, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 106.167}
  - problem: {dtype: f32, m: 40, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 9.457, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.203}
  - problem: {dtype: f32, m: 44, n: 28, k: 44, transa: n, transb: n, batch: 8192}
    template: snug
    revision: 1
    params: {warp_m: 16, warps_n: 1, warp_n: 32, warps_m: 3, passes: 1, tile_k: 128, stages: 1, spare_registers: 32, split_k: 1, early_launch: 0}
    measured: {us: 52.259, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 82.113}
  - problem: {dtype: f32, m: 48, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 9.414, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.263}
  - problem: {dtype: f32, m: 56, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 4, band: 16, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 9.971, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.257}
  - problem: {dtype: f32, m: 64, n: 64, k: 262144, transa: t, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 64, thread_m: 16, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 0, inner_m: 0, crossed: 1, occupancy: 1, split_k: 132, band: 8, early_launch: 0}
    measured: {us: 54.558, spread: 0.002, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 76.348}
  - problem: {dtype: f32, m: 64, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 4, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 10.061, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.408}
  - problem: {dtype: f32, m: 65, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 11.017, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.170}
  - problem: {dtype: f32, m: 72, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 2, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 11.105, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.155}
  - problem: {dtype: f32, m: 80, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 11.112, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.172}
  - problem: {dtype: f32, m: 88, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 3, band: 4, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 12.466, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.213}
  - problem: {dtype: f32, m: 96, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 3, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 12.423, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.199}
  - problem: {dtype: f32, m: 104, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 12.819, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.245}
  - problem: {dtype: f32, m: 112, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 13.020, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.414}
  - problem: {dtype: f32, m: 120, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 4, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 13.724, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.427}
  - problem: {dtype: f32, m: 128, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 8, tile_n: 64, tile_k: 32, thread_m: 2, thread_n: 4, lanes_n: 8, teams: 2, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 8, band: 8, early_launch: 0}
    measured: {us: 4.505, spread: 0.002, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.234}
  - problem: {dtype: f32, m: 128, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 33, band: 8, early_launch: 1}
    measured: {us: 7.006, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.277}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 1, depth: 16, teams: 4, in_flight: 2, threads: 256, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 2.955, spread: 0.000, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.040}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 4.830, spread: 0.000, trials: 56, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.234}
  - problem: {dtype: f32, m: 128, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 1, depth: 16, teams: 4, in_flight: 2, threads: 256, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.871, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.659}
  - problem: {dtype: f32, m: 128, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 8, band: 8, early_launch: 1}
    measured: {us: 9.408, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.836}
  - problem: {dtype: f32, m: 128, n: 512, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 6.041, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.187}
  - problem: {dtype: f32, m: 128, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 8, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 11.080, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.586}
  - problem: {dtype: f32, m: 128, n: 1024, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 7.268, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.747}
  - problem: {dtype: f32, m: 128, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 4, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 16.399, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.613}
  - problem: {dtype: f32, m: 128, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 4, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 13.856, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.631}
  - problem: {dtype: f32, m: 128, n: 2048, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 8.005, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.143}
  - problem: {dtype: f32, m: 128, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 4, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 26.936, spread: 0.003, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 34.352}
  - problem: {dtype: f32, m: 129, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 14.744, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.480}
  - problem: {dtype: f32, m: 144, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 16, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 14.831, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.683}
  - problem: {dtype: f32, m: 160, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 2, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 15.703, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.557}
  - problem: {dtype: f32, m: 176, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 16.202, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.644}
  - problem: {dtype: f32, m: 192, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 18.887, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.732}
  - problem: {dtype: f32, m: 193, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 2, band: 16, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 19.124, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.336}
  - problem: {dtype: f32, m: 208, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 2, band: 16, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 19.243, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.470}
  - problem: {dtype: f32, m: 224, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 3, band: 4, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 19.346, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.493}
  - problem: {dtype: f32, m: 240, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 16, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 6, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 2}
    measured: {us: 19.775, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.699}
  - problem: {dtype: f32, m: 256, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 16, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 6, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 2}
    measured: {us: 19.821, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.762}
  - problem: {dtype: f32, m: 257, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 22.291, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 34.125}
  - problem: {dtype: f32, m: 288, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 22.309, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 34.195}
  - problem: {dtype: f32, m: 320, n: 640, k: 320, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 6.707, spread: 0.001, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.601}
  - problem: {dtype: f32, m: 320, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 22.372, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 34.353}
  - problem: {dtype: f32, m: 321, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 24.867, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.474}
  - problem: {dtype: f32, m: 352, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 24.787, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.937}
  - problem: {dtype: f32, m: 384, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 29.583, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.800}
  - problem: {dtype: f32, m: 385, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 29.495, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 41.795}
  - problem: {dtype: f32, m: 416, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 29.758, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.317}
  - problem: {dtype: f32, m: 448, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 31.844, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 41.977}
  - problem: {dtype: f32, m: 512, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 8, tile_n: 64, tile_k: 32, thread_m: 2, thread_n: 4, lanes_n: 8, teams: 2, stages: 2, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 8, early_launch: 1}
    measured: {us: 6.305, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.870}
  - problem: {dtype: f32, m: 512, n: 64, k: 2048, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 8, band: 8, early_launch: 1}
    measured: {us: 10.077, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.802}
  - problem: {dtype: f32, m: 512, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 7.474, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.399}
  - problem: {dtype: f32, m: 512, n: 256, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 4, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 16.964, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.345}
  - problem: {dtype: f32, m: 512, n: 512, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 7.906, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.891}
  - problem: {dtype: f32, m: 512, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 26.266, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 33.620}
  - problem: {dtype: f32, m: 512, n: 1024, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.856, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.739}
  - problem: {dtype: f32, m: 512, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 45.624, spread: 0.006, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 59.535}
  - problem: {dtype: f32, m: 512, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 31.654, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.954}
  - problem: {dtype: f32, m: 512, n: 2048, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 13.785, spread: 0.002, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.536}
  - problem: {dtype: f32, m: 512, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 79.413, spread: 0.004, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 103.080}
  - problem: {dtype: f32, m: 513, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 36.405, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 62.447}
  - problem: {dtype: f32, m: 544, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 39.238, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 62.853}
  - problem: {dtype: f32, m: 576, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 39.294, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 63.164}
  - problem: {dtype: f32, m: 640, n: 320, k: 480, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.505, spread: 0.000, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.227}
  - problem: {dtype: f32, m: 640, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 39.459, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 64.000}
  - problem: {dtype: f32, m: 641, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 40.130, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 60.356}
  - problem: {dtype: f32, m: 704, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 40.498, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 60.623}
  - problem: {dtype: f32, m: 768, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 48.897, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 73.295}
  - problem: {dtype: f32, m: 769, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 50.010, spread: 0.002, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 74.295}
  - problem: {dtype: f32, m: 832, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 49.903, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 74.512}
  - problem: {dtype: f32, m: 896, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 59.663, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 74.880}
  - problem: {dtype: f32, m: 897, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 59.247, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 92.473}
  - problem: {dtype: f32, m: 1024, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 4, band: 8, early_launch: 1}
    measured: {us: 7.230, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.248}
  - problem: {dtype: f32, m: 1024, n: 64, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 8, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 11.730, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.110}
  - problem: {dtype: f32, m: 1024, n: 256, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 7.981, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.664}
  - problem: {dtype: f32, m: 1024, n: 256, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 26.089, spread: 0.002, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 33.822}
  - problem: {dtype: f32, m: 1024, n: 512, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.827, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.589}
  - problem: {dtype: f32, m: 1024, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 44.776, spread: 0.000, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 54.354}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 13.801, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.396}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 6, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 1, early_fetch: 2, spread: 0, fused: 1}
    measured: {us: 40.530, spread: 0.000, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 63.595}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 6, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 1, early_fetch: 2, spread: 0, fused: 1}
    measured: {us: 78.101, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 102.078}
  - problem: {dtype: f32, m: 1024, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 59.960, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 89.598}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 24.024, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.078}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 152.218, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 188.704}
  - problem: {dtype: f32, m: 1025, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 65.007, spread: 0.003, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.000}
  - problem: {dtype: f32, m: 1088, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 69.405, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.046}
  - problem: {dtype: f32, m: 1152, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 69.523, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.584}
  - problem: {dtype: f32, m: 1216, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 69.372, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 107.733}
  - problem: {dtype: f32, m: 1280, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 77.590, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 107.975}
  - problem: {dtype: f32, m: 1344, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 77.837, spread: 0.002, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 108.242}
  - problem: {dtype: f32, m: 1408, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 77.955, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 95.602}
  - problem: {dtype: f32, m: 1472, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 88.012, spread: 0.003, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 125.493}
  - problem: {dtype: f32, m: 1536, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 87.596, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 125.381}
  - problem: {dtype: f32, m: 1600, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 94.968, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 126.136}
  - problem: {dtype: f32, m: 1664, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 94.996, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 126.779}
  - problem: {dtype: f32, m: 1760, n: 128, k: 1760, transa: t, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 3, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 21.685, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 29.045}
  - problem: {dtype: f32, m: 1792, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 106.103, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 132.155}
  - problem: {dtype: f32, m: 1920, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 106.597, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 163.846}
  - problem: {dtype: f32, m: 2048, n: 64, k: 256, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, thread_m: 8, thread_n: 8, lanes_n: 8, teams: 8, stages: 3, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 1, split_k: 1, band: 8, early_launch: 1}
    measured: {us: 8.083, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.155}
  - problem: {dtype: f32, m: 2048, n: 64, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 4, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 17.076, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.756}
  - problem: {dtype: f32, m: 2048, n: 256, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 8.879, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.782}
  - problem: {dtype: f32, m: 2048, n: 256, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 44.849, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 54.768}
  - problem: {dtype: f32, m: 2048, n: 512, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 13.670, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.278}
  - problem: {dtype: f32, m: 2048, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 6, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 2, spread: 0, fused: 1}
    measured: {us: 77.790, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 101.684}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 23.970, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.110}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 152.307, spread: 0.000, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 188.424}
  - problem: {dtype: f32, m: 2048, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 112.613, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 166.467}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 4, early_launch: 1, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 42.518, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 49.911}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 301.029, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 348.811}
  - problem: {dtype: f32, m: 2176, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 124.115, spread: 0.002, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 175.584}
  - problem: {dtype: f32, m: 2304, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 130.496, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 175.210}
  - problem: {dtype: f32, m: 2432, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 131.048, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 176.742}
  - problem: {dtype: f32, m: 2560, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 143.915, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 178.227}
  - problem: {dtype: f32, m: 2688, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 148.416, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 176.182}
  - problem: {dtype: f32, m: 2816, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 147.910, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 175.869}
  - problem: {dtype: f32, m: 3072, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 167.581, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 257.621}
  - problem: {dtype: f32, m: 3200, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 177.910, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 284.160}
  - problem: {dtype: f32, m: 3328, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 178.166, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 283.952}
  - problem: {dtype: f32, m: 3584, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 195.784, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 311.179}
  - problem: {dtype: f32, m: 3712, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 200.512, spread: 0.001, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 310.405}
  - problem: {dtype: f32, m: 3840, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 200.848, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 310.603}
  - problem: {dtype: f32, m: 4096, n: 1536, k: 1024, transa: n, transb: t}
    range: {m: 1..4096}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 218.740, spread: 0.000, trials: 1336, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 311.680}
  - problem: {dtype: f32, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 2260.000, spread: 0.004, trials: 79, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 2701.760}
  - problem: {dtype: f32, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1}
    measured: {us: 16511.584, spread: 0.000, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21248.720}
  - problem: {dtype: f32, m: 500000, n: 40, k: 24, transa: n, transb: t}
    template: snug
    revision: 1
    params: {warp_m: 16, warps_n: 1, warp_n: 40, warps_m: 4, passes: 4, tile_k: 32, stages: 1, spare_registers: 32, split_k: 1, early_launch: 0}
    measured: {us: 57.114, spread: 0.002, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 87.770}
  - problem: {dtype: f32, m: 1000000, n: 16, k: 16, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 1, in_flight: 1, threads: 64, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 46.703, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 78.738}
  - problem: {dtype: f64, m: 20, n: 20, k: 20, transa: n, transb: n, batch: 20000}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 8, warp_m: 16, warp_n: 32, padding: 1, stages: 5, repack: 0, occupancy: 3, split_k: 1, band: 16, early_launch: 1, early_fetch: 2, spread: 0, fused: 1}
    measured: {us: 67.243, spread: 0.001, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 96.520}
  - problem: {dtype: f64, m: 20, n: 36, k: 20, transa: n, transb: n, batch: 8192}
    template: snug
    revision: 1
    params: {warp_m: 16, warps_n: 1, warp_n: 40, warps_m: 2, passes: 1, tile_k: 128, stages: 1, spare_registers: 24, split_k: 1, early_launch: 1}
    measured: {us: 43.792, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 78.628}
  - problem: {dtype: f64, m: 28, n: 28, k: 28, transa: n, transb: n, batch: 8192}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 8, warp_m: 16, warp_n: 32, padding: 1, stages: 5, repack: 0, occupancy: 3, split_k: 1, band: 16, early_launch: 1, early_fetch: 2, spread: 0, fused: 1}
    measured: {us: 53.650, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 53.902}
  - problem: {dtype: f64, m: 32, n: 32, k: 1000000, transa: t, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 64, warp_m: 16, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 132, band: 16, early_launch: 0, early_fetch: 0, spread: 0, fused: 1}
    measured: {us: 174.899, spread: 0.001, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 187.032}
  - problem: {dtype: f64, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 16, warp_m: 16, warp_n: 32, padding: 0, stages: 6, repack: 0, occupancy: 2, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 0, fused: 1}
    measured: {us: 5.065, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.821}
  - problem: {dtype: f64, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 16, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 2}
    measured: {us: 43.635, spread: 0.007, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 45.208}
  - problem: {dtype: f64, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 128, tile_k: 16, warp_m: 64, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 2}
    measured: {us: 2430.176, spread: 0.004, trials: 352, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 2420.416}
  - problem: {dtype: f16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 3.854, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.368}
  - problem: {dtype: f16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.928, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.412}
  - problem: {dtype: f16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 5.765, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.728}
  - problem: {dtype: f16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.858, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.183}
  - problem: {dtype: f16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 13.638, spread: 0.000, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.267}
  - problem: {dtype: f16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.744, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.060}
  - problem: {dtype: f16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 3.883, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.432}
  - problem: {dtype: f16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.369, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.605}
  - problem: {dtype: f16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.325, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.796}
  - problem: {dtype: f16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.054, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.240}
  - problem: {dtype: f16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.732, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.695}
  - problem: {dtype: f16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.237, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.587}
  - problem: {dtype: f16, m: 35, n: 8457, k: 2560, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 128, warp_m: 32, warp_n: 16, padding: 1, stages: 2, repack: 0, occupancy: 2, split_k: 3, band: 8, early_launch: 0, early_fetch: 2, spread: 0, fused: 1}
    measured: {us: 41.054, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.581}
  - problem: {dtype: f16, m: 56, n: 40, k: 56, transa: n, transb: n, batch: 8192}
    template: snug
    revision: 1
    params: {warp_m: 32, warps_n: 1, warp_n: 40, warps_m: 2, passes: 1, tile_k: 128, stages: 1, spare_registers: 32, split_k: 1, early_launch: 1}
    measured: {us: 45.160, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 51.670}
  - problem: {dtype: f16, m: 64, n: 64, k: 64, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 4, in_flight: 1, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 2.158, spread: 0.001, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 2.809}
  - problem: {dtype: f16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.068, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.516}
  - problem: {dtype: f16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.243, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.917}
  - problem: {dtype: f16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.668, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.125}
  - problem: {dtype: f16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.267, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.320}
  - problem: {dtype: f16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.245, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.555}
  - problem: {dtype: f16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.724, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.067}
  - problem: {dtype: f16, m: 72, n: 72, k: 48, transa: n, transb: t, batch: 4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 41.748, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.909}
  - problem: {dtype: f16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 10, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 3.254, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.553}
  - problem: {dtype: f16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.559, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.292}
  - problem: {dtype: f16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.205, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.619}
  - problem: {dtype: f16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.717, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.630}
  - problem: {dtype: f16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.055, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.290}
  - problem: {dtype: f16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.450, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.729}
  - problem: {dtype: f16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.785, spread: 0.002, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.972}
  - problem: {dtype: f16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 48, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.025, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.708}
  - problem: {dtype: f16, m: 256, n: 256, k: 256, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 3.150, spread: 0.002, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.364}
  - problem: {dtype: f16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 10, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 3.944, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.080}
  - problem: {dtype: f16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.924, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.416}
  - problem: {dtype: f16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.536, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.880}
  - problem: {dtype: f16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.764, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.037}
  - problem: {dtype: f16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.826, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.850}
  - problem: {dtype: f16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 6.140, spread: 0.001, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.868}
  - problem: {dtype: f16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 18.168, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.079}
  - problem: {dtype: f16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.411, spread: 0.002, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.508}
  - problem: {dtype: f16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.305, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.444}
  - problem: {dtype: f16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.387, spread: 0.002, trials: 60, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.478}
  - problem: {dtype: f16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.773, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.208}
  - problem: {dtype: f16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.446, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.762}
  - problem: {dtype: f16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.723, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.633}
  - problem: {dtype: f16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 9.825, spread: 0.002, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.236}
  - problem: {dtype: f16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 15.495, spread: 0.005, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.132}
  - problem: {dtype: f16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.253, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.175}
  - problem: {dtype: f16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 26.499, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 26.103}
  - problem: {dtype: f16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 40.225, spread: 0.035, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 41.583}
  - problem: {dtype: f16, m: 1001, n: 1001, k: 1001, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 128, fill_waves: 1}
    measured: {us: 10.616, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 30.902}
  - problem: {dtype: f16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 5.661, spread: 0.001, trials: 65, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.381}
  - problem: {dtype: f16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 11.045, spread: 0.002, trials: 61, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.971}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 5.503, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.483}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 6.805, spread: 0.005, trials: 121, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.759}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 16.091, spread: 0.016, trials: 90, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.207}
  - problem: {dtype: f16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.800, spread: 0.000, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.488}
  - problem: {dtype: f16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 10.663, spread: 0.014, trials: 45, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.098}
  - problem: {dtype: f16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 50.871, spread: 0.007, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 50.886}
  - problem: {dtype: f16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 71.626, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 75.162}
  - problem: {dtype: f16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.748, spread: 0.002, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.569}
  - problem: {dtype: f16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.038, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.924}
  - problem: {dtype: f16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.143, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.107}
  - problem: {dtype: f16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.325, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.236}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 10.575, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.767}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 26.478, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.358}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 49.457, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 49.012}
  - problem: {dtype: f16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 17.625, spread: 0.002, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.148}
  - problem: {dtype: f16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 93.286, spread: 0.001, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 94.892}
  - problem: {dtype: f16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 136.995, spread: 0.003, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 139.624}
  - problem: {dtype: f16, m: 4095, n: 4097, k: 4093, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 256, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 2, promotion: 128, fill_waves: 1}
    measured: {us: 242.732, spread: 0.004, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 1061.256}
  - problem: {dtype: f16, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 208.921, spread: 0.035, trials: 147, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 212.635}
  - problem: {dtype: f16, m: 8192, n: 8192, k: 8192, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 1568.552, spread: 0.017, trials: 76, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 1680.488}
  - problem: {dtype: bf16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 3.857, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.375}
  - problem: {dtype: bf16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.889, spread: 0.003, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.321}
  - problem: {dtype: bf16, m: 1, n: 1024, k: 1024, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 3.672, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.822}
  - problem: {dtype: bf16, m: 1, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.516, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.308}
  - problem: {dtype: bf16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 5.399, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.727}
  - problem: {dtype: bf16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.810, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.152}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.508, spread: 0.000, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 13.240, spread: 0.000, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.340}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 13.766, spread: 0.001, trials: 75, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 14336, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 41.430, spread: 0.004, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.358}
  - problem: {dtype: bf16, m: 1, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.577, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.208}
  - problem: {dtype: bf16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 18.545, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.219}
  - problem: {dtype: bf16, m: 1, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 6.319, spread: 0.001, trials: 92, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 8192, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 13.188, spread: 0.000, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.214}
  - problem: {dtype: bf16, m: 1, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.653, spread: 0.007, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.094}
  - problem: {dtype: bf16, m: 1, n: 14336, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 40.815, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.183}
  - problem: {dtype: bf16, m: 1, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 24.849, spread: 0.000, trials: 104, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 28672, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 77.614, spread: 0.001, trials: 60, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 84.537}
  - problem: {dtype: bf16, m: 2, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 80.531, spread: 0.001, trials: 138, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.684, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.232}
  - problem: {dtype: bf16, m: 2, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 154.532, spread: 0.000, trials: 142, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.906, spread: 0.005, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.877}
  - problem: {dtype: bf16, m: 4, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: mma
    revision: 2
    params: {tile_m: 8, tile_n: 32, tile_k: 512, warp_m: 8, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 2, spread: 0, fused: 1, warps_k: 4}
    measured: {us: 12.533, spread: 0.005, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.982, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.653}
  - problem: {dtype: bf16, m: 4, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 192, tile_n: 32, tile_k: 256, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 19.012, spread: 0.002, trials: 78, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.701, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.929}
  - problem: {dtype: bf16, m: 6, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.759, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.503}
  - problem: {dtype: bf16, m: 6, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.954, spread: 0.004, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.375}
  - problem: {dtype: bf16, m: 6, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.843, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.143}
  - problem: {dtype: bf16, m: 8, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 3.873, spread: 0.002, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.391}
  - problem: {dtype: bf16, m: 8, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.200, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.359}
  - problem: {dtype: bf16, m: 8, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.234, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.875}
  - problem: {dtype: bf16, m: 8, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.679, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.538}
  - problem: {dtype: bf16, m: 8, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: mma
    revision: 2
    params: {tile_m: 8, tile_n: 32, tile_k: 256, warp_m: 8, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 2, spread: 0, fused: 1, warps_k: 4}
    measured: {us: 20.422, spread: 0.001, trials: 87, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 12.158, spread: 0.000, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.262, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.691}
  - problem: {dtype: bf16, m: 8, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 10, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 5.003, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.181}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 10, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 14.418, spread: 0.002, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.386}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 41.713, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.409}
  - problem: {dtype: bf16, m: 8, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 10, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 21.202, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.521}
  - problem: {dtype: bf16, m: 8, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.032, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.242}
  - problem: {dtype: bf16, m: 8, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.348, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.342}
  - problem: {dtype: bf16, m: 8, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.973, spread: 0.025, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.699}
  - problem: {dtype: bf16, m: 8, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 41.881, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.329}
  - problem: {dtype: bf16, m: 10, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.053, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.458}
  - problem: {dtype: bf16, m: 10, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.887, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.887}
  - problem: {dtype: bf16, m: 12, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.812, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.583}
  - problem: {dtype: bf16, m: 12, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.168, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.808}
  - problem: {dtype: bf16, m: 12, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.075, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.098}
  - problem: {dtype: bf16, m: 14, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.974, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.175}
  - problem: {dtype: bf16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 3.888, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.429}
  - problem: {dtype: bf16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.222, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.609}
  - problem: {dtype: bf16, m: 16, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.306, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.956}
  - problem: {dtype: bf16, m: 16, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.850, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.715}
  - problem: {dtype: bf16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.338, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.814}
  - problem: {dtype: bf16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 5.058, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.238}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.830, spread: 0.001, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 14.535, spread: 0.000, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.663}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.010, spread: 0.000, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 42.012, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 45.130}
  - problem: {dtype: bf16, m: 16, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.139, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.647}
  - problem: {dtype: bf16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.202, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.564}
  - problem: {dtype: bf16, m: 16, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.585, spread: 0.000, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.612, spread: 0.000, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.522}
  - problem: {dtype: bf16, m: 16, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.323, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.606}
  - problem: {dtype: bf16, m: 16, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 42.109, spread: 0.001, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.649}
  - problem: {dtype: bf16, m: 16, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 27.074, spread: 0.003, trials: 101, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 17, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 7, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 10.336, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.131}
  - problem: {dtype: bf16, m: 17, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.149, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.744}
  - problem: {dtype: bf16, m: 17, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.265, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.641}
  - problem: {dtype: bf16, m: 20, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.083, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.533}
  - problem: {dtype: bf16, m: 20, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.251, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.457}
  - problem: {dtype: bf16, m: 24, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 7, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 10.020, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.665}
  - problem: {dtype: bf16, m: 24, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.417, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.994}
  - problem: {dtype: bf16, m: 24, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.245, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.375}
  - problem: {dtype: bf16, m: 28, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.347, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.947}
  - problem: {dtype: bf16, m: 28, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.365, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.732}
  - problem: {dtype: bf16, m: 32, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 3.944, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.467}
  - problem: {dtype: bf16, m: 32, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.404, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.726}
  - problem: {dtype: bf16, m: 32, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.361, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.018}
  - problem: {dtype: bf16, m: 32, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 10.197, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.909}
  - problem: {dtype: bf16, m: 32, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.404, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.913}
  - problem: {dtype: bf16, m: 32, n: 2112, k: 7168, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.180, spread: 0.000, trials: 75, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.735}
  - problem: {dtype: bf16, m: 32, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.149, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.304}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.932, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.186}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 43.034, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 45.620}
  - problem: {dtype: bf16, m: 32, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.387, spread: 0.006, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.040}
  - problem: {dtype: bf16, m: 32, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.442, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.163}
  - problem: {dtype: bf16, m: 32, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.761, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.926}
  - problem: {dtype: bf16, m: 32, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.537, spread: 0.007, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.677}
  - problem: {dtype: bf16, m: 32, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 43.121, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.569}
  - problem: {dtype: bf16, m: 33, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 11.383, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.084}
  - problem: {dtype: bf16, m: 33, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.578, spread: 0.003, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.250}
  - problem: {dtype: bf16, m: 33, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.326, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.395}
  - problem: {dtype: bf16, m: 40, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 10.557, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.064}
  - problem: {dtype: bf16, m: 40, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.465, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.921}
  - problem: {dtype: bf16, m: 40, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.465, spread: 0.005, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.652}
  - problem: {dtype: bf16, m: 48, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 10.895, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.437}
  - problem: {dtype: bf16, m: 48, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.907, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.130}
  - problem: {dtype: bf16, m: 48, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.404, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.412}
  - problem: {dtype: bf16, m: 56, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 11.290, spread: 0.012, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.615}
  - problem: {dtype: bf16, m: 56, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.825, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.180}
  - problem: {dtype: bf16, m: 56, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.551, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.759}
  - problem: {dtype: bf16, m: 60, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.650, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.833}
  - problem: {dtype: bf16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.078, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.519}
  - problem: {dtype: bf16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.009, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.921}
  - problem: {dtype: bf16, m: 64, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.683, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.079}
  - problem: {dtype: bf16, m: 64, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 11.010, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.810}
  - problem: {dtype: bf16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.675, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.105}
  - problem: {dtype: bf16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.267, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.310}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.026, spread: 0.000, trials: 64, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.282, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.525}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 20.708, spread: 0.004, trials: 54, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 43.761, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.054}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 307.757, spread: 0.000, trials: 179, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.130, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.382}
  - problem: {dtype: bf16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.784, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.152}
  - problem: {dtype: bf16, m: 64, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 9, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8.559, spread: 0.001, trials: 66, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.140, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.314}
  - problem: {dtype: bf16, m: 64, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.778, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.067}
  - problem: {dtype: bf16, m: 64, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 43.856, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.404}
  - problem: {dtype: bf16, m: 64, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 0}
    measured: {us: 35.921, spread: 0.001, trials: 118, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 1, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 608.461, spread: 0.000, trials: 167, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 65, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 11.268, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.905}
  - problem: {dtype: bf16, m: 65, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.299, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.101}
  - problem: {dtype: bf16, m: 65, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.433, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.251}
  - problem: {dtype: bf16, m: 72, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.458, spread: 0.006, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.321}
  - problem: {dtype: bf16, m: 80, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 11.648, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.624}
  - problem: {dtype: bf16, m: 80, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.460, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.275}
  - problem: {dtype: bf16, m: 80, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.781, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.785}
  - problem: {dtype: bf16, m: 88, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.953, spread: 0.010, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.694}
  - problem: {dtype: bf16, m: 96, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 2, stages: 10, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 11.813, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.620}
  - problem: {dtype: bf16, m: 96, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 22.804, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.848}
  - problem: {dtype: bf16, m: 96, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.657, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.822}
  - problem: {dtype: bf16, m: 104, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.938, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.956}
  - problem: {dtype: bf16, m: 104, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.820, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.858}
  - problem: {dtype: bf16, m: 112, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 12.451, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.652}
  - problem: {dtype: bf16, m: 112, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.470, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.394}
  - problem: {dtype: bf16, m: 112, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.748, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.062}
  - problem: {dtype: bf16, m: 120, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 18.071, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.299}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 3.328, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.512}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 1, stages: 6, split_k: 1, band: 16, stagger: 1, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 3.284, spread: 0.006, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.673}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.561, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.309}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.391, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.255}
  - problem: {dtype: bf16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.244, spread: 0.000, trials: 2, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.666}
  - problem: {dtype: bf16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.642, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.736}
  - problem: {dtype: bf16, m: 128, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.630, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.226}
  - problem: {dtype: bf16, m: 128, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 12.951, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.816}
  - problem: {dtype: bf16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.067, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.263}
  - problem: {dtype: bf16, m: 128, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 192, tile_n: 32, tile_k: 256, consumers: 3, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 58.653, spread: 0.004, trials: 105, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.457, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.730}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.980, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.157}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 45.492, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 53.776}
  - problem: {dtype: bf16, m: 128, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.426, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.431}
  - problem: {dtype: bf16, m: 128, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 109.174, spread: 0.001, trials: 109, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 48, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.955, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.790}
  - problem: {dtype: bf16, m: 128, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.481, spread: 0.001, trials: 197, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.317}
  - problem: {dtype: bf16, m: 128, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.087, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.221}
  - problem: {dtype: bf16, m: 128, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.950, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.226}
  - problem: {dtype: bf16, m: 128, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 112, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 45.471, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 46.162}
  - problem: {dtype: bf16, m: 129, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 13.452, spread: 0.014, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.536}
  - problem: {dtype: bf16, m: 129, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.019, spread: 0.006, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.713}
  - problem: {dtype: bf16, m: 129, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 17.998, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.573}
  - problem: {dtype: bf16, m: 144, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 13.351, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.711}
  - problem: {dtype: bf16, m: 144, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.975, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.979}
  - problem: {dtype: bf16, m: 144, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 18.550, spread: 0.004, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.838}
  - problem: {dtype: bf16, m: 160, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.369, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.369}
  - problem: {dtype: bf16, m: 160, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.813, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.967}
  - problem: {dtype: bf16, m: 160, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 18.743, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.892}
  - problem: {dtype: bf16, m: 168, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.058, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.257}
  - problem: {dtype: bf16, m: 176, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.062, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.133}
  - problem: {dtype: bf16, m: 176, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.969, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 26.620}
  - problem: {dtype: bf16, m: 176, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 192, tile_n: 96, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.153, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.285}
  - problem: {dtype: bf16, m: 192, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.391, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.370}
  - problem: {dtype: bf16, m: 192, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.912, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 26.522}
  - problem: {dtype: bf16, m: 192, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 192, tile_n: 96, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.654, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.710}
  - problem: {dtype: bf16, m: 193, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.397, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.530}
  - problem: {dtype: bf16, m: 193, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 25.599, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 25.055}
  - problem: {dtype: bf16, m: 193, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.847, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.999}
  - problem: {dtype: bf16, m: 197, n: 197, k: 64, transa: n, transb: t, batch: 384}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 2, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 27.505, spread: 0.005, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 55.698}
  - problem: {dtype: bf16, m: 208, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 20.175, spread: 0.011, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.789}
  - problem: {dtype: bf16, m: 224, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.797, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.599}
  - problem: {dtype: bf16, m: 224, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 26.230, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.797}
  - problem: {dtype: bf16, m: 224, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.015, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 20.183}
  - problem: {dtype: bf16, m: 240, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.058, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.895}
  - problem: {dtype: bf16, m: 240, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.847, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 20.132}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.094, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.063}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.028, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.043}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.616, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.465}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.324, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.399}
  - problem: {dtype: bf16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.545, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.890}
  - problem: {dtype: bf16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.752, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.056}
  - problem: {dtype: bf16, m: 256, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.066, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.510}
  - problem: {dtype: bf16, m: 256, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 24.567, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.151}
  - problem: {dtype: bf16, m: 256, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 227.836, spread: 0.001, trials: 169, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 116.427, spread: 0.001, trials: 143, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.780, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.782}
  - problem: {dtype: bf16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 6.059, spread: 0.001, trials: 45, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.938}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 18.173, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.141}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 53.623, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 62.742}
  - problem: {dtype: bf16, m: 256, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 26.418, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.149}
  - problem: {dtype: bf16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.245, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.471}
  - problem: {dtype: bf16, m: 256, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 18.068, spread: 0.004, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.308}
  - problem: {dtype: bf16, m: 256, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.156, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 20.569}
  - problem: {dtype: bf16, m: 256, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 112, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 52.480, spread: 0.015, trials: 70, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 51.809}
  - problem: {dtype: bf16, m: 257, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.138, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.789}
  - problem: {dtype: bf16, m: 257, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 27.500, spread: 0.009, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.176}
  - problem: {dtype: bf16, m: 257, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.170, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.450}
  - problem: {dtype: bf16, m: 272, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.019, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.099}
  - problem: {dtype: bf16, m: 288, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.391, spread: 0.003, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.001}
  - problem: {dtype: bf16, m: 288, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 27.963, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.249}
  - problem: {dtype: bf16, m: 288, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.378, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.930}
  - problem: {dtype: bf16, m: 300, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 19.665, spread: 0.006, trials: 91, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 300, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 55.347, spread: 0.006, trials: 130, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 300, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 17.897, spread: 0.001, trials: 133, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 300, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 115.205, spread: 0.001, trials: 138, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 304, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.996, spread: 0.003, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.470}
  - problem: {dtype: bf16, m: 304, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.788, spread: 0.011, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.808}
  - problem: {dtype: bf16, m: 320, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 16.513, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.469}
  - problem: {dtype: bf16, m: 320, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 29.039, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.196}
  - problem: {dtype: bf16, m: 320, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.596, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.070}
  - problem: {dtype: bf16, m: 321, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 17.001, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.780}
  - problem: {dtype: bf16, m: 321, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 29.465, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 29.482}
  - problem: {dtype: bf16, m: 321, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.556, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.048}
  - problem: {dtype: bf16, m: 352, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.030, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.784}
  - problem: {dtype: bf16, m: 352, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 29.853, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 30.809}
  - problem: {dtype: bf16, m: 352, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 24.104, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.956}
  - problem: {dtype: bf16, m: 384, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 17.964, spread: 0.004, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.862}
  - problem: {dtype: bf16, m: 384, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 31.461, spread: 0.014, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 32.085}
  - problem: {dtype: bf16, m: 384, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 24.660, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.984}
  - problem: {dtype: bf16, m: 385, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 18.431, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 20.822}
  - problem: {dtype: bf16, m: 385, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 36.112, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 33.363}
  - problem: {dtype: bf16, m: 385, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 26.782, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.804}
  - problem: {dtype: bf16, m: 416, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.470, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 20.191}
  - problem: {dtype: bf16, m: 416, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 28.195, spread: 0.013, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.775}
  - problem: {dtype: bf16, m: 448, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.686, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.902}
  - problem: {dtype: bf16, m: 448, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 36.543, spread: 0.026, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 37.415}
  - problem: {dtype: bf16, m: 448, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 29.925, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 32.233}
  - problem: {dtype: bf16, m: 449, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 19.812, spread: 0.017, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.203}
  - problem: {dtype: bf16, m: 449, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 36.952, spread: 0.012, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 34.939}
  - problem: {dtype: bf16, m: 449, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 28.553, spread: 0.009, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 29.589}
  - problem: {dtype: bf16, m: 480, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 20.605, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 20.195}
  - problem: {dtype: bf16, m: 480, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 38.046, spread: 0.017, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.841}
  - problem: {dtype: bf16, m: 480, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 30.054, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.198}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.344, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.449}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.269, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.342}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 8.762, spread: 0.001, trials: 60, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.540}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 11.132, spread: 0.011, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.574}
  - problem: {dtype: bf16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 4.782, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.900}
  - problem: {dtype: bf16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.305, spread: 0.000, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.650}
  - problem: {dtype: bf16, m: 512, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.376, spread: 0.001, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.493}
  - problem: {dtype: bf16, m: 512, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.748, spread: 0.003, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.845}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.705, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.629}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.649, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.608}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.861, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.715}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.134, spread: 0.000, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.435}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.087, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.488}
  - problem: {dtype: bf16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 7.165, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.200}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 25.536, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 25.150}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 83.140, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 83.316}
  - problem: {dtype: bf16, m: 512, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 38.096, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.623}
  - problem: {dtype: bf16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 3, promotion: 128, fill_waves: 1}
    measured: {us: 38.718, spread: 0.035, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.162}
  - problem: {dtype: bf16, m: 512, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 27.315, spread: 0.011, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.721}
  - problem: {dtype: bf16, m: 512, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 29.116, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 30.158}
  - problem: {dtype: bf16, m: 512, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 112, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 86.873, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 91.512}
  - problem: {dtype: bf16, m: 513, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 22.500, spread: 0.003, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.099}
  - problem: {dtype: bf16, m: 513, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 40.797, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 40.799}
  - problem: {dtype: bf16, m: 513, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 32.080, spread: 0.005, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 37.705}
  - problem: {dtype: bf16, m: 544, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 21.935, spread: 0.004, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 20.283}
  - problem: {dtype: bf16, m: 576, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.283, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 35.816}
  - problem: {dtype: bf16, m: 576, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 44.077, spread: 0.005, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 43.763}
  - problem: {dtype: bf16, m: 576, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 33.265, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 46.297}
  - problem: {dtype: bf16, m: 577, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.157, spread: 0.003, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.267}
  - problem: {dtype: bf16, m: 577, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 33.876, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 35.285}
  - problem: {dtype: bf16, m: 608, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.562, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 36.315}
  - problem: {dtype: bf16, m: 608, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 35.845, spread: 0.012, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.478}
  - problem: {dtype: bf16, m: 640, n: 384, k: 32768, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 8, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 33.613, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 34.467}
  - problem: {dtype: bf16, m: 640, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.357, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.510}
  - problem: {dtype: bf16, m: 640, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 48.307, spread: 0.056, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 61.049}
  - problem: {dtype: bf16, m: 640, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 37.892, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.625}
  - problem: {dtype: bf16, m: 641, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 23.938, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.977}
  - problem: {dtype: bf16, m: 641, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 48.559, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.259}
  - problem: {dtype: bf16, m: 641, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 36.422, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.711}
  - problem: {dtype: bf16, m: 672, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 22.874, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 36.126}
  - problem: {dtype: bf16, m: 704, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 26.792, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 36.472}
  - problem: {dtype: bf16, m: 704, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 56.561, spread: 0.043, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 63.755}
  - problem: {dtype: bf16, m: 704, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 38.466, spread: 0.006, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.941}
  - problem: {dtype: bf16, m: 768, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.586, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.892}
  - problem: {dtype: bf16, m: 768, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 0}
    measured: {us: 56.247, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 54.911}
  - problem: {dtype: bf16, m: 768, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 42.549, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 45.150}
  - problem: {dtype: bf16, m: 769, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 24.893, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.914}
  - problem: {dtype: bf16, m: 769, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 60.531, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 60.370}
  - problem: {dtype: bf16, m: 769, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 43.924, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.355}
  - problem: {dtype: bf16, m: 832, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 25.664, spread: 0.005, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 34.494}
  - problem: {dtype: bf16, m: 832, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 63.859, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 103.826}
  - problem: {dtype: bf16, m: 832, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 45.529, spread: 0.008, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 52.269}
  - problem: {dtype: bf16, m: 896, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 27.332, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 26.166}
  - problem: {dtype: bf16, m: 896, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 67.337, spread: 0.005, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 65.581}
  - problem: {dtype: bf16, m: 896, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 0}
    measured: {us: 47.691, spread: 0.005, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 50.869}
  - problem: {dtype: bf16, m: 897, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 27.412, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 40.882}
  - problem: {dtype: bf16, m: 897, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 67.775, spread: 0.004, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 68.138}
  - problem: {dtype: bf16, m: 897, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 48.603, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 50.699}
  - problem: {dtype: bf16, m: 960, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 27.700, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 26.507}
  - problem: {dtype: bf16, m: 960, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 71.323, spread: 0.033, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 75.478}
  - problem: {dtype: bf16, m: 960, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 50.493, spread: 0.025, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 59.425}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 5.652, spread: 0.005, trials: 55, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.404}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 11.514, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.556}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.650, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.490}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.483, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.471}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 6.896, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.735}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 15.034, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.537}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 14.453, spread: 0.002, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.565}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 12288, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 41.967, spread: 0.038, trials: 193, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 40.762}
  - problem: {dtype: bf16, m: 1024, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 29.152, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.276}
  - problem: {dtype: bf16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 14.535, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.379}
  - problem: {dtype: bf16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 10.543, spread: 0.001, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.143}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 46.606, spread: 0.023, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.309}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 152.428, spread: 0.004, trials: 84, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 152.481}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 330.035, spread: 0.001, trials: 155, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 73.111, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 72.772}
  - problem: {dtype: bf16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 3, promotion: 128, fill_waves: 1}
    measured: {us: 69.472, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 72.387}
  - problem: {dtype: bf16, m: 1024, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 49.824, spread: 0.017, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 51.916}
  - problem: {dtype: bf16, m: 1024, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 53.925, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 58.153}
  - problem: {dtype: bf16, m: 1024, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 173.181, spread: 0.005, trials: 121, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 168.969}
  - problem: {dtype: bf16, m: 1024, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 652.504, spread: 0.001, trials: 162, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1025, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 29.403, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.500}
  - problem: {dtype: bf16, m: 1025, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0}
    measured: {us: 74.989, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 103.576}
  - problem: {dtype: bf16, m: 1025, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 57.529, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 59.692}
  - problem: {dtype: bf16, m: 1088, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 59.061, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 62.288}
  - problem: {dtype: bf16, m: 1152, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 4, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 32.373, spread: 0.007, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.816}
  - problem: {dtype: bf16, m: 1152, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 83.812, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 85.669}
  - problem: {dtype: bf16, m: 1152, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 63.955, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 66.397}
  - problem: {dtype: bf16, m: 1216, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 91.366, spread: 0.004, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 92.379}
  - problem: {dtype: bf16, m: 1216, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 66.461, spread: 0.032, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 75.421}
  - problem: {dtype: bf16, m: 1280, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 34.389, spread: 0.069, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 37.503}
  - problem: {dtype: bf16, m: 1280, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 93.800, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 97.936}
  - problem: {dtype: bf16, m: 1280, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 66.020, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 71.611}
  - problem: {dtype: bf16, m: 1344, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 70.795, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 78.506}
  - problem: {dtype: bf16, m: 1408, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 36.809, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 49.289}
  - problem: {dtype: bf16, m: 1408, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 101.048, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 107.547}
  - problem: {dtype: bf16, m: 1408, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 75.955, spread: 0.020, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 79.760}
  - problem: {dtype: bf16, m: 1472, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 77.216, spread: 0.019, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 84.654}
  - problem: {dtype: bf16, m: 1536, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 39.068, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.324}
  - problem: {dtype: bf16, m: 1536, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 107.031, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 107.762}
  - problem: {dtype: bf16, m: 1536, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 77.709, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 82.873}
  - problem: {dtype: bf16, m: 1576, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 14.676, spread: 0.010, trials: 76, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.293}
  - problem: {dtype: bf16, m: 1600, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 86.697, spread: 0.002, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 98.158}
  - problem: {dtype: bf16, m: 1664, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 41.688, spread: 0.003, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 41.070}
  - problem: {dtype: bf16, m: 1664, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 112.135, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 113.488}
  - problem: {dtype: bf16, m: 1664, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 88.903, spread: 0.000, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 99.514}
  - problem: {dtype: bf16, m: 1728, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 44.001, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.494}
  - problem: {dtype: bf16, m: 1792, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 46.332, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.732}
  - problem: {dtype: bf16, m: 1792, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 3, promotion: 128, fill_waves: 1}
    measured: {us: 125.587, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 130.701}
  - problem: {dtype: bf16, m: 1792, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 89.865, spread: 0.004, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 97.192}
  - problem: {dtype: bf16, m: 1920, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 48.412, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 48.026}
  - problem: {dtype: bf16, m: 1920, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 131.963, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 138.056}
  - problem: {dtype: bf16, m: 1920, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 96.296, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 102.790}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 5.750, spread: 0.000, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.536}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 5.691, spread: 0.000, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.563}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 15.955, spread: 0.019, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.907}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 15.161, spread: 0.007, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.490}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 7.149, spread: 0.003, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.089}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 17.016, spread: 0.004, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.729}
  - problem: {dtype: bf16, m: 2048, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.511, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.426}
  - problem: {dtype: bf16, m: 2048, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 51.280, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 50.377}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 10.231, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.558}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 10.082, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.526}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 25.559, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 26.084}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 49.218, spread: 0.020, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 49.763}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 47.237, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.251}
  - problem: {dtype: bf16, m: 2048, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 96.619, spread: 0.001, trials: 96, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 17.015, spread: 0.002, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.461}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 93.168, spread: 0.033, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 94.651}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 0}
    measured: {us: 299.824, spread: 0.039, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 311.211}
  - problem: {dtype: bf16, m: 2048, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 138.669, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 140.853}
  - problem: {dtype: bf16, m: 2048, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 96, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 179.593, spread: 0.002, trials: 109, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 133.963, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 136.997}
  - problem: {dtype: bf16, m: 2048, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 94.158, spread: 0.001, trials: 9, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.506}
  - problem: {dtype: bf16, m: 2048, n: 12288, k: 1536, transa: n, transb: t}
    range: {m: 1..2048}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 103.016, spread: 0.001, trials: 1152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 108.171}
  - problem: {dtype: bf16, m: 2048, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 303.696, spread: 0.001, trials: 4, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 309.856}
  - problem: {dtype: bf16, m: 2176, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 53.342, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 59.467}
  - problem: {dtype: bf16, m: 2176, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 145.219, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 179.779}
  - problem: {dtype: bf16, m: 2304, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 57.049, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 59.846}
  - problem: {dtype: bf16, m: 2304, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 157.658, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 162.579}
  - problem: {dtype: bf16, m: 2432, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 60.768, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 62.016}
  - problem: {dtype: bf16, m: 2432, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 163.984, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 168.928}
  - problem: {dtype: bf16, m: 2560, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 63.764, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 79.368}
  - problem: {dtype: bf16, m: 2560, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 175.414, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 186.880}
  - problem: {dtype: bf16, m: 2816, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 69.434, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 75.262}
  - problem: {dtype: bf16, m: 2816, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 191.192, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 211.992}
  - problem: {dtype: bf16, m: 2944, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 71.720, spread: 0.007, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 76.506}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 192, tile_n: 96, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 9.279, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.107}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 192, tile_n: 96, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 24.740, spread: 0.038, trials: 84, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.518}
  - problem: {dtype: bf16, m: 3072, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0}
    measured: {us: 13.048, spread: 0.004, trials: 89, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.814}
  - problem: {dtype: bf16, m: 3072, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 74.090, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 76.605}
  - problem: {dtype: bf16, m: 3072, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 37.620, spread: 0.000, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.375}
  - problem: {dtype: bf16, m: 3072, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 22.571, spread: 0.043, trials: 6, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.823}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 136.325, spread: 0.001, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 140.901}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 507.536, spread: 0.006, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 510.584}
  - problem: {dtype: bf16, m: 3072, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 207.244, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 212.380}
  - problem: {dtype: bf16, m: 3072, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 199.072, spread: 0.016, trials: 5, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 202.176}
  - problem: {dtype: bf16, m: 3072, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 134.520, spread: 0.000, trials: 7, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 141.221}
  - problem: {dtype: bf16, m: 3072, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0}
    measured: {us: 457.344, spread: 0.001, trials: 2, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 481.592}
  - problem: {dtype: bf16, m: 3200, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 214.188, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 225.096}
  - problem: {dtype: bf16, m: 3328, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 78.758, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 78.771}
  - problem: {dtype: bf16, m: 3328, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 219.044, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 220.636}
  - problem: {dtype: bf16, m: 3456, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 85.884, spread: 0.002, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 89.238}
  - problem: {dtype: bf16, m: 3456, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 244.139, spread: 0.046, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 262.624}
  - problem: {dtype: bf16, m: 3584, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 87.499, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 92.158}
  - problem: {dtype: bf16, m: 3584, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 239.728, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 247.132}
  - problem: {dtype: bf16, m: 3840, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 92.994, spread: 0.000, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 95.832}
  - problem: {dtype: bf16, m: 3840, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 257.520, spread: 0.025, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 276.960}
  - problem: {dtype: bf16, m: 3968, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 268.400, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 285.920}
  - problem: {dtype: bf16, m: 4096, n: 1280, k: 7168, transa: n, transb: t}
    range: {m: 1..4096}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 97.558, spread: 0.001, trials: 1329, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 97.458}
  - problem: {dtype: bf16, m: 4096, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 283.035, spread: 0.001, trials: 120, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 64, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 147.096, spread: 0.001, trials: 193, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 175.043, spread: 0.009, trials: 181, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 193.957, spread: 0.021, trials: 117, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 203.328}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t, epilogue: bias_gelu}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 203.114, spread: 0.034, trials: 118, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 207.315}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 642.072, spread: 0.001, trials: 244, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 0}
    measured: {us: 596.133, spread: 0.001, trials: 306, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 593.435}
  - problem: {dtype: bf16, m: 4096, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 271.520, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 275.371}
  - problem: {dtype: bf16, m: 4096, n: 6144, k: 8192, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 509.396, spread: 0.001, trials: 183, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 516.760}
  - problem: {dtype: bf16, m: 4096, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 167.543, spread: 0.000, trials: 206, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 710.811, spread: 0.031, trials: 203, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 725.499}
  - problem: {dtype: bf16, m: 4096, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 208, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 3, promotion: 256, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 1347.235, spread: 0.006, trials: 298, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 50257, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 192, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 1, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 488.172, spread: 0.040, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3916.032}
  - problem: {dtype: bf16, m: 4224, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 276.043, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 284.837}
  - problem: {dtype: bf16, m: 4352, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 290.779, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 304.000}
  - problem: {dtype: bf16, m: 4480, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 297.168, spread: 0.002, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 305.392}
  - problem: {dtype: bf16, m: 4608, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1}
    measured: {us: 309.952, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 306.907}
  - problem: {dtype: bf16, m: 4864, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 346.283, spread: 0.036, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 368.197}
  - problem: {dtype: bf16, m: 5120, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 337.845, spread: 0.003, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 344.603}
  - problem: {dtype: bf16, m: 5376, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 360.688, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 363.787}
  - problem: {dtype: bf16, m: 5632, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 372.008, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 384.312}
  - problem: {dtype: bf16, m: 5888, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 383.136, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 385.072}
  - problem: {dtype: bf16, m: 6144, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 443.912, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 458.800}
  - problem: {dtype: bf16, m: 6400, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 421.296, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 430.368}
  - problem: {dtype: bf16, m: 6656, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 435.536, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 435.680}
  - problem: {dtype: bf16, m: 6912, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 455.568, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 474.224}
  - problem: {dtype: bf16, m: 7168, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 473.640, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 479.592}
  - problem: {dtype: bf16, m: 7424, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 489.120, spread: 0.003, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 503.704}
  - problem: {dtype: bf16, m: 7680, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 510.112, spread: 0.000, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 524.760}
  - problem: {dtype: bf16, m: 7936, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 527.928, spread: 0.027, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 565.920}
  - problem: {dtype: bf16, m: 8192, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 1470.416, spread: 0.003, trials: 276, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8192, n: 5120, k: 5120, transa: n, transb: t}
    range: {m: 1..8192}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1}
    measured: {us: 539.096, spread: 0.001, trials: 1338, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 549.024}
  - problem: {dtype: bf16, m: 8192, n: 8192, k: 8192, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 256, tile_n: 168, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 3, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 1494.704, spread: 0.017, trials: 204, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 1575.320}
  - problem: {dtype: bf16, m: 8192, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 8, stagger: 1, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 2467.424, spread: 0.001, trials: 234, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16384, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 451.006, spread: 0.000, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16384, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 771.016, spread: 0.000, trials: 123, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32768, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 381.483, spread: 0.002, trials: 157, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32768, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 192, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 215.773, spread: 0.003, trials: 133, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: tf32, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 32, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 385.386, spread: 0.001, trials: 72, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 397.117}
  - problem: {dtype: f32x3, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 128, tile_n: 112, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 2, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 1210.048, spread: 0.005, trials: 64, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3292.000}
  - problem: {dtype: f32x3, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 168, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 2, split_k: 1, band: 16, stagger: 2, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 8360.528, spread: 0.051, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 25064.048}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 8.541, spread: 0.000, trials: 84, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.908}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 8.377, spread: 0.001, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 22.365, spread: 0.001, trials: 65, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 48.718}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 22.253, spread: 0.000, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 1, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.706, spread: 0.001, trials: 69, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.853}
  - problem: {dtype: e4m3, m: 1, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.622, spread: 0.001, trials: 81, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 1, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 41.114, spread: 0.000, trials: 113, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 46.815}
  - problem: {dtype: e4m3, m: 1, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 40.798, spread: 0.000, trials: 114, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 41.793, spread: 0.000, trials: 97, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 22.885, spread: 0.001, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 8, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: mma
    revision: 2
    params: {tile_m: 8, tile_n: 32, tile_k: 512, warp_m: 8, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 2, spread: 0, fused: 1, warps_k: 4}
    measured: {us: 12.391, spread: 0.000, trials: 88, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 8, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8.283, spread: 0.001, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 8.719, spread: 0.001, trials: 98, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.235}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 8.895, spread: 0.001, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.369}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 22.729, spread: 0.004, trials: 73, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 45.054}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 22.513, spread: 0.000, trials: 72, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 30.142}
  - problem: {dtype: e4m3, m: 16, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.902, spread: 0.001, trials: 78, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.892}
  - problem: {dtype: e4m3, m: 16, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.999, spread: 0.001, trials: 78, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.016}
  - problem: {dtype: e4m3, m: 16, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 42.107, spread: 0.005, trials: 71, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 48.742}
  - problem: {dtype: e4m3, m: 16, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 41.858, spread: 0.000, trials: 107, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 48.179}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 9.057, spread: 0.000, trials: 70, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.923}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.331, spread: 0.001, trials: 88, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.572}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 23.383, spread: 0.002, trials: 65, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.431}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 23.462, spread: 0.001, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.967}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1}
    measured: {us: 8.793, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.174}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8.499, spread: 0.001, trials: 74, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.116}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8.486, spread: 0.005, trials: 70, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.426}
  - problem: {dtype: e4m3, m: 64, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 44.750, spread: 0.003, trials: 73, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 48.357}
  - problem: {dtype: e4m3, m: 64, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 112, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 44.259, spread: 0.000, trials: 87, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 52.790}
  - problem: {dtype: e4m3, m: 128, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 298.478, spread: 0.000, trials: 140, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 128, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 153.467, spread: 0.000, trials: 102, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 256, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 116.262, spread: 0.001, trials: 111, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 256, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 256, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 60.490, spread: 0.001, trials: 151, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 12.576, spread: 0.017, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.693}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 14.049, spread: 0.002, trials: 49, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.904}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 33.865, spread: 0.066, trials: 59, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 65.962}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 43.117, spread: 0.004, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 49.808}
  - problem: {dtype: e4m3, m: 300, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 12.108, spread: 0.003, trials: 71, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.251}
  - problem: {dtype: e4m3, m: 300, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 13.488, spread: 0.003, trials: 48, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.783}
  - problem: {dtype: e4m3, m: 300, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 69.172, spread: 0.002, trials: 58, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 113.286}
  - problem: {dtype: e4m3, m: 300, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 224, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 84.492, spread: 0.005, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 94.413}
  - problem: {dtype: e4m3, m: 2048, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 328.684, spread: 0.001, trials: 155, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 2048, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 175.389, spread: 0.001, trials: 121, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 64, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 144.710, spread: 0.000, trials: 89, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 256, consumers: 2, pingpong: 1, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 77.488, spread: 0.001, trials: 81, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1}
    measured: {us: 106.277, spread: 0.072, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 109.239}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 113.614, spread: 0.005, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 118.590}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 118.240, spread: 0.006, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 129.217}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 320.678, spread: 0.044, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 351.272}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 386.512, spread: 0.005, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 416.743}
  - problem: {dtype: e4m3, m: 4096, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 102.344, spread: 0.002, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 109.432}
  - problem: {dtype: e4m3, m: 4096, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 108.796, spread: 0.004, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 122.204}
  - problem: {dtype: e4m3, m: 4096, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 776.512, spread: 0.003, trials: 92, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 794.802}
  - problem: {dtype: e4m3, m: 4096, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 691.251, spread: 0.001, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 731.944}
  - problem: {dtype: e4m3, m: 16384, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 972.287, spread: 0.002, trials: 132, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 16384, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 501.858, spread: 0.004, trials: 114, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 32768, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 262.984, spread: 0.008, trials: 114, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 32768, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 158.737, spread: 0.009, trials: 115, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: i8, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 128, fill_waves: 1}
    measured: {us: 106.401, spread: 0.008, trials: 95, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 104.837}
  - problem: {dtype: c32, m: 32, n: 32, k: 32, transa: n, transb: n, batch: 4096}
    template: snug
    revision: 1
    params: {warp_m: 16, warps_n: 1, warp_n: 32, warps_m: 2, passes: 1, tile_k: 128, stages: 1, spare_registers: 48, split_k: 1, early_launch: 1}
    measured: {us: 42.841, spread: 0.002, trials: 3, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 46.327}
