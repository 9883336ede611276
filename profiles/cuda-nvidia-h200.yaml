format: 1
device: {backend: cuda, name: NVIDIA H200, arch: sm_90, compute_units: 132}
constants: {snug: {revision: 1, cached_ns: 878, cached_wait_permille: 1030, cold_launch_ns: 2711, memory_permille: 1255, exposed_wait_permille: 515, exposed_memory_permille: 154, tensor_percent: 79, read_percent: 332, convert_percent: 206, step_percent: 2011, line_cycles: 31, ragged_line_cycles: 87, tile_cycles: 121, result_tenths: 244, alone_percent: 249, latency_cycles: 1376, group_cycles: 125, cache_cycles_per_mb: 1643, split_percent: 154}, simt: {revision: 2, cached_ns: 876, cached_wait_permille: 749, cold_launch_ns: 2873, memory_permille: 1092, exposed_wait_permille: 283, exposed_memory_permille: 302, multiply_percent: 114, uncrossed_percent: 154, read_percent: 105, local_tenths: 150, plain_load_percent: 195, transposing_copy_percent: 1074, transposing_fetch_percent: 1637, alone_percent: 103, latency_cycles: 1327, setup_cycles: 196, store_tenths: 202, single_store_tenths: 186, cache_cycles_per_mb: 25194, split_percent: 115}, wgmma: {revision: 2, cached_ns: 830, launch_ns: 2483, cluster_ns: 99, slice_ns: 20, widths_ns: 384, late_ns: 96, tensor_factor: 1155, promoted_factor: 1053, lone_promoted_factor: 1435, planes_factor: 2000, read_factor: 474, write_factor: 1283, across_factor: 1456, unaligned_factor: 2380, stage_cycles: 12, lone_stage_cycles: 40, multicast_cycles: 16, latency_cycles: 2097, cache_bytes_a_cycle: 3490, cluster_cache_factor: 834, near_blocks: 14, kept_factor: 156, cluster_kept_factor: 783, warm_factor: 592, multicast_factor: 10, memory_factor: 1093, short_read_factor: 1041, narrow_read_factor: 12, shared_read_factor: 43, tensor_energy: 1014, shared_energy: 27, cache_energy: 14, memory_energy: 25, overlap_factor: 8, tile_cycles: 886, store_factor: 55, short_store_factor: 51, plain_store_factor: 82, partial_store_factor: 20, drained_store_factor: 115, scalar_store_factor: 222, split_store_factor: 900, held_factor: 247, drain_bytes_a_cycle: 3884, exchange_cycles: 32, exchange_factor: 173, partial_factor: 1104, scaled_factor: 1083, b_scale_cycles: 16, swap_scaled_factor: 1449, int4_cycles: 119, mxfp4_cycles: 151, records_cycles: 219, lone_decode_factor: 975, warp_decode_factor: 982, warp_width_factor: 16, turn_cycles: 279, turn_factor: 2888, ahead_factor: 41, dispatch_cycles: 56, run_factor: 2179, swap_run_factor: 3734, run_stage_cycles: 283, routing_ns: 1491, restart_ns: 2848, spread_factor: 1838, doubt_factor: 1315, decode_energy: 441, unswapped_read_factor: 25, spilled_read_factor: 80, box_cycles: 8}}
entries:
  - problem: {dtype: f32, m: 8, n: 8, k: 8, transa: n, transb: n, batch: 100000}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 4, depth: 8, teams: 1, in_flight: 1, threads: 64, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 20.061, spread: 0.000, trials: 44, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 195.683}
  - problem: {dtype: f32, m: 16, n: 64, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 4, depth: 8, teams: 16, in_flight: 2, threads: 64, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 2.470, spread: 0.000, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.228}
  - problem: {dtype: f32, m: 16, n: 64, k: 2048, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 16, bake: 0, early_launch: 1}
    measured: {us: 4.251, spread: 0.002, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.374}
  - problem: {dtype: f32, m: 16, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 2.710, spread: 0.000, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.740}
  - problem: {dtype: f32, m: 16, n: 256, k: 2048, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 4, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 2, split_k: 33, band: 8, early_launch: 1}
    measured: {us: 5.271, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.292}
  - problem: {dtype: f32, m: 16, n: 512, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 3.454, spread: 0.001, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.785}
  - problem: {dtype: f32, m: 16, n: 512, k: 2048, transa: n, transb: n}
    template: simt
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, thread_m: 4, thread_n: 4, lanes_n: 8, teams: 4, stages: 4, vector_size: 16, padding: 1, inner_m: 0, crossed: 1, occupancy: 2, split_k: 16, band: 8, early_launch: 1}
    measured: {us: 5.889, spread: 0.000, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.606}
  - problem: {dtype: f32, m: 16, n: 1024, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 3.830, spread: 0.001, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.032}
  - problem: {dtype: f32, m: 16, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 16, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 7.629, spread: 0.001, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.588}
  - problem: {dtype: f32, m: 16, n: 2048, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 8, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 4.780, spread: 0.001, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.342}
  - problem: {dtype: f32, m: 16, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 9.654, spread: 0.000, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.230}
  - problem: {dtype: f32, m: 64, n: 64, k: 262144, transa: t, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 32, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 132, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 47.169, spread: 0.002, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 73.460}
  - problem: {dtype: f32, m: 128, n: 64, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 16, in_flight: 1, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 4.190, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.936}
  - problem: {dtype: f32, m: 128, n: 64, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 16, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 5.933, spread: 0.000, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.178}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 16, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 2.754, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.745}
  - problem: {dtype: f32, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 4.802, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.123}
  - problem: {dtype: f32, m: 128, n: 256, k: 256, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 2, thread_n: 2, depth: 4, teams: 8, in_flight: 2, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.487, spread: 0.002, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.796}
  - problem: {dtype: f32, m: 128, n: 256, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 8.506, spread: 0.001, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.322}
  - problem: {dtype: f32, m: 128, n: 512, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 5.043, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.035}
  - problem: {dtype: f32, m: 128, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 8, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 10.618, spread: 0.000, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.356}
  - problem: {dtype: f32, m: 128, n: 1024, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 5.292, spread: 0.000, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.692}
  - problem: {dtype: f32, m: 128, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 4, split_k: 4, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 15.519, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.472}
  - problem: {dtype: f32, m: 128, n: 2048, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 6.198, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.330}
  - problem: {dtype: f32, m: 128, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 4, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 25.900, spread: 0.003, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 33.714}
  - problem: {dtype: f32, m: 320, n: 640, k: 320, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 6.763, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.330}
  - problem: {dtype: f32, m: 512, n: 64, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 4.922, spread: 0.001, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.584}
  - problem: {dtype: f32, m: 512, n: 64, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 8, band: 4, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 8.557, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.491}
  - problem: {dtype: f32, m: 512, n: 256, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 5.237, spread: 0.000, trials: 36, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.169}
  - problem: {dtype: f32, m: 512, n: 256, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 8, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 16.543, spread: 0.000, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21.882}
  - problem: {dtype: f32, m: 512, n: 512, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 6.155, spread: 0.001, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.921}
  - problem: {dtype: f32, m: 512, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 4, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 25.346, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 32.125}
  - problem: {dtype: f32, m: 512, n: 1024, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 8.855, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.774}
  - problem: {dtype: f32, m: 512, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 44.959, spread: 0.002, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 53.165}
  - problem: {dtype: f32, m: 512, n: 2048, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 13.126, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.382}
  - problem: {dtype: f32, m: 512, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 77.012, spread: 0.004, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.944}
  - problem: {dtype: f32, m: 640, n: 320, k: 480, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 8.573, spread: 0.002, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.814}
  - problem: {dtype: f32, m: 1024, n: 64, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 5.192, spread: 0.000, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.012}
  - problem: {dtype: f32, m: 1024, n: 64, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 6, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 11.316, spread: 0.001, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 19.259}
  - problem: {dtype: f32, m: 1024, n: 256, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 6.193, spread: 0.001, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.606}
  - problem: {dtype: f32, m: 1024, n: 256, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 4, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 25.482, spread: 0.001, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 32.933}
  - problem: {dtype: f32, m: 1024, n: 512, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 8.843, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.734}
  - problem: {dtype: f32, m: 1024, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 44.677, spread: 0.002, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 53.168}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 13.123, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.162}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 39.314, spread: 0.002, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 64.146}
  - problem: {dtype: f32, m: 1024, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 75.814, spread: 0.000, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 99.711}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 23.532, spread: 0.000, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.639}
  - problem: {dtype: f32, m: 1024, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 147.705, spread: 0.000, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 186.654}
  - problem: {dtype: f32, m: 1760, n: 128, k: 1760, transa: t, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 4, split_k: 3, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 21.019, spread: 0.001, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.604}
  - problem: {dtype: f32, m: 2048, n: 64, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 64, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 5.445, spread: 0.000, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.813}
  - problem: {dtype: f32, m: 2048, n: 64, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 4, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 16.786, spread: 0.001, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.577}
  - problem: {dtype: f32, m: 2048, n: 256, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 8.889, spread: 0.001, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.552}
  - problem: {dtype: f32, m: 2048, n: 256, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 32, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 44.991, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 53.813}
  - problem: {dtype: f32, m: 2048, n: 512, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 13.124, spread: 0.000, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.230}
  - problem: {dtype: f32, m: 2048, n: 512, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 75.700, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 99.814}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 23.371, spread: 0.003, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.652}
  - problem: {dtype: f32, m: 2048, n: 1024, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 4, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 147.001, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 186.087}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 256, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 4, early_launch: 1, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 42.442, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 49.095}
  - problem: {dtype: f32, m: 2048, n: 2048, k: 2048, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 16, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 291.619, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 348.120}
  - problem: {dtype: f32, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 2270.624, spread: 0.005, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 2775.952}
  - problem: {dtype: f32, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 32, warp_m: 32, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 1, warps_k: 1}
    measured: {us: 16565.600, spread: 0.003, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 21692.960}
  - problem: {dtype: f32, m: 1000000, n: 16, k: 16, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 4, thread_n: 4, depth: 4, teams: 1, in_flight: 1, threads: 32, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 39.995, spread: 0.001, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 70.773}
  - problem: {dtype: f64, m: 20, n: 20, k: 20, transa: n, transb: n, batch: 20000}
    template: snug
    revision: 1
    params: {warp_m: 16, warps_n: 1, warp_n: 24, warps_m: 2, passes: 1, tile_k: 64, stages: 1, spare_registers: 32, split_k: 1, early_launch: 0}
    measured: {us: 48.767, spread: 0.003, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 94.688}
  - problem: {dtype: f64, m: 32, n: 32, k: 1000000, transa: t, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 64, warp_m: 16, warp_n: 16, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 132, band: 1, early_launch: 0, early_fetch: 0, spread: 0, fused: 1, warps_k: 1}
    measured: {us: 119.276, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 136.306}
  - problem: {dtype: f64, m: 128, n: 128, k: 128, transa: n, transb: n, batch: 10}
    template: mma
    revision: 2
    params: {tile_m: 32, tile_n: 32, tile_k: 16, warp_m: 32, warp_n: 16, padding: 1, stages: 6, repack: 0, occupancy: 3, split_k: 1, band: 1, early_launch: 0, early_fetch: 0, spread: 0, fused: 1, warps_k: 1}
    measured: {us: 5.207, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.486}
  - problem: {dtype: f64, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 64, tile_n: 64, tile_k: 16, warp_m: 32, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 3, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 2, warps_k: 1}
    measured: {us: 43.246, spread: 0.007, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 44.422}
  - problem: {dtype: f64, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: mma
    revision: 2
    params: {tile_m: 128, tile_n: 128, tile_k: 16, warp_m: 64, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 0, spread: 1, fused: 2, warps_k: 1}
    measured: {us: 2234.224, spread: 0.003, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 2358.080}
  - problem: {dtype: f16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.941, spread: 0.000, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.628}
  - problem: {dtype: f16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.725, spread: 0.001, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.042}
  - problem: {dtype: f16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 5.306, spread: 0.000, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.204}
  - problem: {dtype: f16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.578, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.746}
  - problem: {dtype: f16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 10.360, spread: 0.000, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.148}
  - problem: {dtype: f16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 0}
    measured: {us: 13.958, spread: 0.001, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.480}
  - problem: {dtype: f16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.986, spread: 0.001, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.244}
  - problem: {dtype: f16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.039, spread: 0.000, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.271}
  - problem: {dtype: f16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.792, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.291}
  - problem: {dtype: f16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.766, spread: 0.001, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.860}
  - problem: {dtype: f16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.047, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.401}
  - problem: {dtype: f16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.348, spread: 0.001, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.809}
  - problem: {dtype: f16, m: 35, n: 8457, k: 2560, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 35.053, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.595}
  - problem: {dtype: f16, m: 64, n: 64, k: 64, transa: n, transb: n}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 4, in_flight: 1, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 2.049, spread: 0.002, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 2.529}
  - problem: {dtype: f16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.146, spread: 0.000, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.298}
  - problem: {dtype: f16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.419, spread: 0.000, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.670}
  - problem: {dtype: f16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.266, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.549}
  - problem: {dtype: f16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 5.034, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.038}
  - problem: {dtype: f16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.653, spread: 0.000, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.896}
  - problem: {dtype: f16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.565, spread: 0.001, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.110}
  - problem: {dtype: f16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.321, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.263}
  - problem: {dtype: f16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.226, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.148}
  - problem: {dtype: f16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.269, spread: 0.000, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.407}
  - problem: {dtype: f16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 9, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.299, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.898}
  - problem: {dtype: f16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 6.679, spread: 0.000, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.887}
  - problem: {dtype: f16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.269, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.265}
  - problem: {dtype: f16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 12.388, spread: 0.004, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.489}
  - problem: {dtype: f16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 48, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 17.241, spread: 0.010, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.915}
  - problem: {dtype: f16, m: 256, n: 256, k: 256, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.090, spread: 0.000, trials: 152, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.083}
  - problem: {dtype: f16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.988, spread: 0.000, trials: 14, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.816}
  - problem: {dtype: f16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.299, spread: 0.001, trials: 41, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.605}
  - problem: {dtype: f16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.560, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.583}
  - problem: {dtype: f16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.343, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.933}
  - problem: {dtype: f16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.410, spread: 0.001, trials: 94, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.077}
  - problem: {dtype: f16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.748, spread: 0.004, trials: 105, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.359}
  - problem: {dtype: f16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.945, spread: 0.031, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.096}
  - problem: {dtype: f16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 23.214, spread: 0.033, trials: 46, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 23.041}
  - problem: {dtype: f16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.284, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.223}
  - problem: {dtype: f16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8.875, spread: 0.001, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.595}
  - problem: {dtype: f16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.855, spread: 0.001, trials: 13, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.068}
  - problem: {dtype: f16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8.206, spread: 0.001, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.529}
  - problem: {dtype: f16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.581, spread: 0.001, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.290}
  - problem: {dtype: f16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.615, spread: 0.010, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.455}
  - problem: {dtype: f16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.763, spread: 0.026, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.325}
  - problem: {dtype: f16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.203, spread: 0.001, trials: 49, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.875}
  - problem: {dtype: f16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 29.161, spread: 0.002, trials: 104, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.987}
  - problem: {dtype: f16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 39.780, spread: 0.059, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.291}
  - problem: {dtype: f16, m: 1001, n: 1001, k: 1001, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.052, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 30.201}
  - problem: {dtype: f16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.561, spread: 0.002, trials: 94, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.222}
  - problem: {dtype: f16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.693, spread: 0.010, trials: 74, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.339}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.583, spread: 0.001, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.276}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 1024, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.797, spread: 0.001, trials: 239, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.478}
  - problem: {dtype: f16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.498, spread: 0.010, trials: 61, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.703}
  - problem: {dtype: f16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 14.640, spread: 0.000, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.146}
  - problem: {dtype: f16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.742, spread: 0.003, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.637}
  - problem: {dtype: f16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 53.395, spread: 0.007, trials: 85, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 52.630}
  - problem: {dtype: f16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 70.936, spread: 0.002, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 73.518}
  - problem: {dtype: f16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.672, spread: 0.001, trials: 82, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.293}
  - problem: {dtype: f16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.209, spread: 0.004, trials: 66, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.830}
  - problem: {dtype: f16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.173, spread: 0.001, trials: 61, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.856}
  - problem: {dtype: f16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 17.891, spread: 0.003, trials: 54, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.388}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.960, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.133}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 28.722, spread: 0.042, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 28.474}
  - problem: {dtype: f16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 53.970, spread: 0.040, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 53.112}
  - problem: {dtype: f16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.712, spread: 0.059, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.239}
  - problem: {dtype: f16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 95.378, spread: 0.029, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 95.382}
  - problem: {dtype: f16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 137.694, spread: 0.002, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 139.996}
  - problem: {dtype: f16, m: 4095, n: 4097, k: 4093, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 235.152, spread: 0.002, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 1120.160}
  - problem: {dtype: f16, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 206.848, spread: 0.004, trials: 132, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 210.978}
  - problem: {dtype: f16, m: 8192, n: 8192, k: 8192, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 1651.352, spread: 0.023, trials: 45, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 1782.592}
  - problem: {dtype: bf16, m: 1, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.943, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.633}
  - problem: {dtype: bf16, m: 1, n: 768, k: 3072, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 4.705, spread: 0.001, trials: 44, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.038}
  - problem: {dtype: bf16, m: 1, n: 1024, k: 1024, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 8, teams: 32, in_flight: 4, threads: 128, split_k: 1, bake: 0, early_launch: 1}
    measured: {us: 3.527, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.789}
  - problem: {dtype: bf16, m: 1, n: 2048, k: 2048, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 4.803, spread: 0.001, trials: 39, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.209}
  - problem: {dtype: bf16, m: 1, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.504, spread: 0.001, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.730}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.383, spread: 0.001, trials: 48, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 128, in_flight: 2, threads: 128, split_k: 1, bake: 1, early_launch: 1}
    measured: {us: 10.027, spread: 0.000, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.959}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 12.517, spread: 0.001, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 4096, k: 14336, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 4, depth: 8, teams: 128, in_flight: 1, threads: 256, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 28.431, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.040}
  - problem: {dtype: bf16, m: 1, n: 6144, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 2, depth: 16, teams: 128, in_flight: 2, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 13.746, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.646}
  - problem: {dtype: bf16, m: 1, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 6.265, spread: 0.001, trials: 96, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.665, spread: 0.000, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.144}
  - problem: {dtype: bf16, m: 1, n: 14336, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 28.709, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 30.685}
  - problem: {dtype: bf16, m: 1, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 21.813, spread: 0.001, trials: 59, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1, n: 28672, k: 4096, transa: n, transb: t}
    template: direct
    revision: 1
    params: {thread_m: 1, thread_n: 1, depth: 8, teams: 128, in_flight: 4, threads: 128, split_k: 1, bake: 1, early_launch: 0}
    measured: {us: 54.924, spread: 0.001, trials: 72, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 57.454}
  - problem: {dtype: bf16, m: 2, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: mma
    revision: 2
    params: {tile_m: 8, tile_n: 32, tile_k: 256, warp_m: 8, warp_n: 32, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 1, early_launch: 0, early_fetch: 2, spread: 0, fused: 1, warps_k: 8}
    measured: {us: 56.403, spread: 0.001, trials: 92, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 108.835, spread: 0.000, trials: 83, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: mma
    revision: 2
    params: {tile_m: 8, tile_n: 32, tile_k: 512, warp_m: 8, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 2, spread: 0, fused: 1, warps_k: 4}
    measured: {us: 11.739, spread: 0.001, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 192, tile_n: 64, tile_k: 256, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 17.648, spread: 0.003, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.941, spread: 0.000, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.537}
  - problem: {dtype: bf16, m: 8, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.930, spread: 0.001, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.151}
  - problem: {dtype: bf16, m: 8, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.173, spread: 0.000, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.648}
  - problem: {dtype: bf16, m: 8, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: mma
    revision: 2
    params: {tile_m: 8, tile_n: 32, tile_k: 256, warp_m: 8, warp_n: 32, padding: 0, stages: 3, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 1, early_fetch: 2, spread: 0, fused: 1, warps_k: 4}
    measured: {us: 15.530, spread: 0.000, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.875, spread: 0.000, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.641, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.232}
  - problem: {dtype: bf16, m: 8, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 10, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.568, spread: 0.001, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.784}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.772, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.936}
  - problem: {dtype: bf16, m: 8, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 28.931, spread: 0.000, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.301}
  - problem: {dtype: bf16, m: 8, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 5, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 14.457, spread: 0.001, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.497}
  - problem: {dtype: bf16, m: 8, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.745, spread: 0.001, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.889}
  - problem: {dtype: bf16, m: 8, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 5, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 30.419, spread: 0.000, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 29.818}
  - problem: {dtype: bf16, m: 16, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.978, spread: 0.000, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.244}
  - problem: {dtype: bf16, m: 16, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 5, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.016, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.310}
  - problem: {dtype: bf16, m: 16, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.282, spread: 0.001, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.716}
  - problem: {dtype: bf16, m: 16, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.731, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.273}
  - problem: {dtype: bf16, m: 16, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.698, spread: 0.000, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.863}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.843, spread: 0.001, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.913, spread: 0.000, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.325}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 14.088, spread: 0.001, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 29.172, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.835}
  - problem: {dtype: bf16, m: 16, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 5, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.451, spread: 0.000, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.791}
  - problem: {dtype: bf16, m: 16, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.487, spread: 0.001, trials: 83, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.796, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.047}
  - problem: {dtype: bf16, m: 16, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 128, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 5, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 30.708, spread: 0.000, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 30.378}
  - problem: {dtype: bf16, m: 16, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 3, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 0}
    measured: {us: 24.993, spread: 0.002, trials: 73, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.026, spread: 0.000, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.269}
  - problem: {dtype: bf16, m: 32, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.175, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.505}
  - problem: {dtype: bf16, m: 32, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 0, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.326, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.771}
  - problem: {dtype: bf16, m: 32, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.008, spread: 0.001, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.384}
  - problem: {dtype: bf16, m: 32, n: 2112, k: 7168, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.435, spread: 0.001, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.716}
  - problem: {dtype: bf16, m: 32, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.811, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.921}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.143, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.513}
  - problem: {dtype: bf16, m: 32, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 30.282, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 32.522}
  - problem: {dtype: bf16, m: 32, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.487, spread: 0.001, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.130}
  - problem: {dtype: bf16, m: 32, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.988, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.303}
  - problem: {dtype: bf16, m: 32, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 30.884, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.136}
  - problem: {dtype: bf16, m: 64, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.156, spread: 0.000, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.309}
  - problem: {dtype: bf16, m: 64, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.591, spread: 0.001, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.627}
  - problem: {dtype: bf16, m: 64, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.499, spread: 0.000, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.788}
  - problem: {dtype: bf16, m: 64, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.245, spread: 0.000, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.567}
  - problem: {dtype: bf16, m: 64, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.942, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.036}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 11, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.352, spread: 0.001, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.512, spread: 0.001, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.999}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 0, stages: 8, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 20.407, spread: 0.001, trials: 53, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 30.967, spread: 0.002, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 35.670}
  - problem: {dtype: bf16, m: 64, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 213.563, spread: 0.001, trials: 118, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 48, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.749, spread: 0.000, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.352}
  - problem: {dtype: bf16, m: 64, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8.676, spread: 0.000, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.187, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.796}
  - problem: {dtype: bf16, m: 64, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 31.460, spread: 0.001, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 32.989}
  - problem: {dtype: bf16, m: 64, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 0}
    measured: {us: 35.267, spread: 0.001, trials: 123, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 64, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: mma
    revision: 2
    params: {tile_m: 16, tile_n: 32, tile_k: 256, warp_m: 16, warp_n: 16, padding: 0, stages: 4, repack: 0, occupancy: 1, split_k: 1, band: 8, early_launch: 0, early_fetch: 2, spread: 0, fused: 1, warps_k: 4}
    measured: {us: 426.842, spread: 0.000, trials: 126, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 3.398, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.264}
  - problem: {dtype: bf16, m: 128, n: 128, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.339, spread: 0.000, trials: 99, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.305}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.427, spread: 0.001, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.138}
  - problem: {dtype: bf16, m: 128, n: 128, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 8, store_buffers: 0, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.671, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.077}
  - problem: {dtype: bf16, m: 128, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.270, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.401}
  - problem: {dtype: bf16, m: 128, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 3, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.373, spread: 0.000, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.883}
  - problem: {dtype: bf16, m: 128, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.682, spread: 0.001, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.998}
  - problem: {dtype: bf16, m: 128, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.553, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.884}
  - problem: {dtype: bf16, m: 128, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 192, tile_n: 64, tile_k: 256, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 55.172, spread: 0.001, trials: 86, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.253, spread: 0.000, trials: 19, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.276}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 12.887, spread: 0.003, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.289}
  - problem: {dtype: bf16, m: 128, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 33.509, spread: 0.014, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 37.218}
  - problem: {dtype: bf16, m: 128, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 192, tile_n: 64, tile_k: 256, consumers: 3, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 105.796, spread: 0.000, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 128, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 17.153, spread: 0.013, trials: 42, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.853}
  - problem: {dtype: bf16, m: 128, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.479, spread: 0.002, trials: 280, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.814}
  - problem: {dtype: bf16, m: 128, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 11.925, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.115}
  - problem: {dtype: bf16, m: 128, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 33.537, spread: 0.009, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 33.770}
  - problem: {dtype: bf16, m: 197, n: 197, k: 64, transa: n, transb: t, batch: 384}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 3, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 25.561, spread: 0.001, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 55.848}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 3.932, spread: 0.000, trials: 73, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.802}
  - problem: {dtype: bf16, m: 256, n: 256, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 16, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.096, spread: 0.001, trials: 95, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3.741}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 0, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.289, spread: 0.000, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.590}
  - problem: {dtype: bf16, m: 256, n: 256, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 4, store_buffers: 2, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.266, spread: 0.001, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.572}
  - problem: {dtype: bf16, m: 256, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.520, spread: 0.001, trials: 11, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.625}
  - problem: {dtype: bf16, m: 256, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.228, spread: 0.001, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.909}
  - problem: {dtype: bf16, m: 256, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.046, spread: 0.000, trials: 10, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.300}
  - problem: {dtype: bf16, m: 256, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 8, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 9, split_k: 1, band: 8, stagger: 1, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 158.840, spread: 0.000, trials: 124, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 81.874, spread: 0.001, trials: 96, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 256, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.413, spread: 0.001, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.074}
  - problem: {dtype: bf16, m: 256, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.743, spread: 0.002, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.362}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.652, spread: 0.009, trials: 26, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.537}
  - problem: {dtype: bf16, m: 256, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 48.380, spread: 0.060, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 52.817}
  - problem: {dtype: bf16, m: 256, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 22.364, spread: 0.036, trials: 47, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 22.233}
  - problem: {dtype: bf16, m: 256, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.370, spread: 0.015, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.994}
  - problem: {dtype: bf16, m: 256, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 224, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 47.263, spread: 0.073, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 46.455}
  - problem: {dtype: bf16, m: 300, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 19.666, spread: 0.003, trials: 59, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 300, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 16, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 57.858, spread: 0.003, trials: 95, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 300, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 17.724, spread: 0.001, trials: 65, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 300, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 160, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 104.391, spread: 0.000, trials: 121, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 4.350, spread: 0.000, trials: 16, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.213}
  - problem: {dtype: bf16, m: 512, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.397, spread: 0.000, trials: 135, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4.049}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 8.911, spread: 0.001, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.581}
  - problem: {dtype: bf16, m: 512, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.105, spread: 0.001, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.394}
  - problem: {dtype: bf16, m: 512, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 4.827, spread: 0.002, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.040}
  - problem: {dtype: bf16, m: 512, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 8.293, spread: 0.001, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.481}
  - problem: {dtype: bf16, m: 512, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 128, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.576, spread: 0.000, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.358}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.595, spread: 0.002, trials: 68, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.279}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.610, spread: 0.000, trials: 98, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.162}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.471, spread: 0.002, trials: 37, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.210}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 14.840, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.443}
  - problem: {dtype: bf16, m: 512, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 14.893, spread: 0.035, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.651}
  - problem: {dtype: bf16, m: 512, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.210, spread: 0.000, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.851}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 27.506, spread: 0.061, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.280}
  - problem: {dtype: bf16, m: 512, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 80.240, spread: 0.032, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 82.859}
  - problem: {dtype: bf16, m: 512, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 39.298, spread: 0.019, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 39.809}
  - problem: {dtype: bf16, m: 512, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 28.221, spread: 0.006, trials: 78, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27.574}
  - problem: {dtype: bf16, m: 512, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 224, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 79.227, spread: 0.069, trials: 36, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 94.083}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.570, spread: 0.001, trials: 142, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.189}
  - problem: {dtype: bf16, m: 1024, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 4, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 10.606, spread: 0.003, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.055}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.596, spread: 0.003, trials: 68, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.233}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.528, spread: 0.001, trials: 124, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.120}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 6.871, spread: 0.002, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.475}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 14.575, spread: 0.001, trials: 24, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.231}
  - problem: {dtype: bf16, m: 1024, n: 1024, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.369, spread: 0.004, trials: 140, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.109}
  - problem: {dtype: bf16, m: 1024, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.180, spread: 0.004, trials: 82, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.790}
  - problem: {dtype: bf16, m: 1024, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.547, spread: 0.001, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.438}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 51.412, spread: 0.001, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 50.859}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 1, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 161.954, spread: 0.000, trials: 25, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 163.128}
  - problem: {dtype: bf16, m: 1024, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 247.774, spread: 0.004, trials: 140, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1024, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 8, stagger: 1, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 68.644, spread: 0.002, trials: 40, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 70.361}
  - problem: {dtype: bf16, m: 1024, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 50.943, spread: 0.032, trials: 15, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 52.233}
  - problem: {dtype: bf16, m: 1024, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 176, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 2, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 162.222, spread: 0.049, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 162.132}
  - problem: {dtype: bf16, m: 1024, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 485.321, spread: 0.004, trials: 137, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 1576, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 144, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 14.281, spread: 0.004, trials: 179, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.842}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.657, spread: 0.002, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.268}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 64, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 5.588, spread: 0.001, trials: 86, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 5.180}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.779, spread: 0.005, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.485}
  - problem: {dtype: bf16, m: 2048, n: 512, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 128, tile_k: 64, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 15.923, spread: 0.002, trials: 109, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.969}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.212, spread: 0.001, trials: 59, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 6.851}
  - problem: {dtype: bf16, m: 2048, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.180, spread: 0.037, trials: 38, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.715}
  - problem: {dtype: bf16, m: 2048, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 9.617, spread: 0.003, trials: 75, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.177}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.900, spread: 0.001, trials: 20, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.104}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 512, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 9.767, spread: 0.002, trials: 17, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.942}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 30.960, spread: 0.013, trials: 28, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 31.122}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 51.375, spread: 0.038, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 50.421}
  - problem: {dtype: bf16, m: 2048, n: 2048, k: 4096, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 48.288, spread: 0.001, trials: 12, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.638}
  - problem: {dtype: bf16, m: 2048, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 92.931, spread: 0.001, trials: 65, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 17.477, spread: 0.010, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 18.361}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 91.832, spread: 0.027, trials: 33, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 91.638}
  - problem: {dtype: bf16, m: 2048, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 298.285, spread: 0.001, trials: 57, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 296.179}
  - problem: {dtype: bf16, m: 2048, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 96, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 177.414, spread: 0.001, trials: 105, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 2048, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 138.660, spread: 0.004, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 142.628}
  - problem: {dtype: bf16, m: 2048, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 96.014, spread: 0.034, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.002}
  - problem: {dtype: bf16, m: 2048, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 301.309, spread: 0.001, trials: 8, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 307.312}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 192, tile_n: 96, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 1, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 8.987, spread: 0.001, trials: 97, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 8.574}
  - problem: {dtype: bf16, m: 3072, n: 768, k: 3072, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 192, tile_n: 192, tile_k: 64, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 0}
    measured: {us: 21.945, spread: 0.092, trials: 44, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 24.724}
  - problem: {dtype: bf16, m: 3072, n: 1024, k: 1024, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 12.414, spread: 0.000, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 12.130}
  - problem: {dtype: bf16, m: 3072, n: 2048, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 37.311, spread: 0.037, trials: 21, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 37.895}
  - problem: {dtype: bf16, m: 3072, n: 3072, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 24.212, spread: 0.012, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 25.103}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 4, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 139.468, spread: 0.015, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 145.730}
  - problem: {dtype: bf16, m: 3072, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 503.848, spread: 0.003, trials: 53, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 507.560}
  - problem: {dtype: bf16, m: 3072, n: 6144, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 194.615, spread: 0.000, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 195.442}
  - problem: {dtype: bf16, m: 3072, n: 8192, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 144.046, spread: 0.048, trials: 30, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 153.586}
  - problem: {dtype: bf16, m: 3072, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 508.333, spread: 0.003, trials: 112, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 497.819}
  - problem: {dtype: bf16, m: 4096, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 200.473, spread: 0.001, trials: 142, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 8, split_k: 1, band: 8, stagger: 2, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 104.081, spread: 0.001, trials: 155, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 192.150, spread: 0.005, trials: 96, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 196.224, spread: 0.003, trials: 91, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 202.169}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 4096, transa: n, transb: t, epilogue: bias_gelu}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 204.907, spread: 0.000, trials: 54, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 208.384}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 14336, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 665.822, spread: 0.001, trials: 136, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 4096, k: 14336, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 679.601, spread: 0.004, trials: 186, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 687.515}
  - problem: {dtype: bf16, m: 4096, n: 6144, k: 8192, transa: t, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 24, swap: 1, tile_m: 256, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 588.269, spread: 0.005, trials: 95, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 590.125}
  - problem: {dtype: bf16, m: 4096, n: 7168, k: 2048, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 16, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 171.499, spread: 0.001, trials: 108, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 14336, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 4, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 676.628, spread: 0.006, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 709.915}
  - problem: {dtype: bf16, m: 4096, n: 28672, k: 4096, transa: n, transb: t, weights: int4}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 208, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 3, promotion: 256, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 1346.358, spread: 0.001, trials: 147, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 4096, n: 50257, k: 768, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 486.197, spread: 0.005, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 4216.837}
  - problem: {dtype: bf16, m: 8192, n: 4096, k: 14336, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 1434.038, spread: 0.005, trials: 172, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 8192, n: 8192, k: 8192, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 64, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 1562.112, spread: 0.004, trials: 29, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 1663.795}
  - problem: {dtype: bf16, m: 8192, n: 28672, k: 4096, transa: n, transb: t, experts: 8}
    template: wgmma
    revision: 2
    params: {widths: 32, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 1, early_launch: 1, held_chunks: 3, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 2879.087, spread: 0.008, trials: 201, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16384, n: 2880, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 449.909, spread: 0.001, trials: 111, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 16384, n: 5760, k: 2880, transa: n, transb: t, weights: mxfp4, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 256, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 769.037, spread: 0.000, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32768, n: 1536, k: 2048, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 0}
    measured: {us: 325.915, spread: 0.002, trials: 97, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: bf16, m: 32768, n: 2048, k: 768, transa: n, transb: t, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 256, tile_n: 160, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 2, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 212.565, spread: 0.009, trials: 98, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: tf32, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 32, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 4, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 377.724, spread: 0.001, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 388.056}
  - problem: {dtype: f32x3, m: 4096, n: 4096, k: 4096, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 112, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 2, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 1157.621, spread: 0.010, trials: 35, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 3237.417}
  - problem: {dtype: f32x3, m: 8000, n: 8000, k: 8000, transa: n, transb: n}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 168, tile_k: 64, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 2, split_k: 1, band: 16, stagger: 5, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 8246.800, spread: 0.037, trials: 31, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 27232.496}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.234, spread: 0.002, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.427}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 6, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.228, spread: 0.001, trials: 84, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.712, spread: 0.004, trials: 68, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 43.141}
  - problem: {dtype: e4m3, m: 1, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.733, spread: 0.000, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 1, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 6.667, spread: 0.003, trials: 76, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 11.483}
  - problem: {dtype: e4m3, m: 1, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 6.584, spread: 0.001, trials: 79, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 1, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 29.737, spread: 0.000, trials: 69, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 45.891}
  - problem: {dtype: e4m3, m: 1, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 29.805, spread: 0.000, trials: 76, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 30.453, spread: 0.000, trials: 48, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 17.505, spread: 0.002, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 8, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 10.091, spread: 0.002, trials: 48, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 8, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 5, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.186, spread: 0.000, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.501, spread: 0.001, trials: 67, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.740}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.489, spread: 0.000, trials: 68, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.442}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 5, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 16.905, spread: 0.003, trials: 78, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.043}
  - problem: {dtype: e4m3, m: 16, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 1, stages: 5, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 17.014, spread: 0.001, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 25.710}
  - problem: {dtype: e4m3, m: 16, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 6.755, spread: 0.001, trials: 96, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.646}
  - problem: {dtype: e4m3, m: 16, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 6.899, spread: 0.003, trials: 83, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.527}
  - problem: {dtype: e4m3, m: 16, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 4, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 31.186, spread: 0.000, trials: 86, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.099}
  - problem: {dtype: e4m3, m: 16, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 31.151, spread: 0.001, trials: 77, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 35.787}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 7, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 7.871, spread: 0.001, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 13.895}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 2, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 8.348, spread: 0.000, trials: 70, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 14.622}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 64, tile_n: 32, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 8, split_k: 1, band: 1, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 18.213, spread: 0.004, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 38.552}
  - problem: {dtype: e4m3, m: 64, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 64, tile_n: 128, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 19.324, spread: 0.002, trials: 71, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 25.987}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.410, spread: 0.001, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 7.700}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.301, spread: 0.001, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 10.018}
  - problem: {dtype: e4m3, m: 64, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 64, tile_n: 64, tile_k: 256, consumers: 1, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 7.365, spread: 0.001, trials: 65, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 9.742}
  - problem: {dtype: e4m3, m: 64, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 32, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 32.729, spread: 0.004, trials: 62, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 42.262}
  - problem: {dtype: e4m3, m: 64, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 112, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 32.905, spread: 0.004, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 37.400}
  - problem: {dtype: e4m3, m: 128, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 207.218, spread: 0.001, trials: 109, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 128, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 109.379, spread: 0.000, trials: 78, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 256, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 192, tile_n: 32, tile_k: 256, consumers: 3, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 8, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 83.166, spread: 0.000, trials: 92, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 256, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 4, swap: 1, tile_m: 128, tile_n: 32, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 0, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 43.544, spread: 0.000, trials: 82, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 12.553, spread: 0.014, trials: 50, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.623}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 13.990, spread: 0.002, trials: 57, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 15.764}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 2, store_buffers: 2, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 0, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 33.997, spread: 0.003, trials: 71, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 47.245}
  - problem: {dtype: e4m3, m: 300, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 96, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 43.841, spread: 0.003, trials: 73, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 50.354}
  - problem: {dtype: e4m3, m: 300, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 4, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 11.605, spread: 0.006, trials: 58, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 17.634}
  - problem: {dtype: e4m3, m: 300, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 13.146, spread: 0.001, trials: 58, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 16.771}
  - problem: {dtype: e4m3, m: 300, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 160, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 4, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 7, split_k: 1, band: 1, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 0, strands: 1, lookahead: 1}
    measured: {us: 61.325, spread: 0.004, trials: 60, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.148}
  - problem: {dtype: e4m3, m: 300, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 224, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 80.309, spread: 0.005, trials: 43, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 96.317}
  - problem: {dtype: e4m3, m: 2048, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 256, tile_n: 96, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 243.952, spread: 0.003, trials: 126, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 2048, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 16, swap: 1, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 12, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 129.806, spread: 0.002, trials: 93, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 64, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 103.198, spread: 0.001, trials: 92, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 8, swap: 1, tile_m: 128, tile_n: 64, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 56.053, spread: 0.001, trials: 109, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 113.240, spread: 0.002, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 116.594}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 111.588, spread: 0.002, trials: 22, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 116.365}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 6, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 118.822, spread: 0.003, trials: 51, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 130.385}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 14336, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 1, tile_m: 256, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 324.119, spread: 0.002, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 346.126}
  - problem: {dtype: e4m3, m: 4096, n: 4096, k: 14336, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 338.622, spread: 0.002, trials: 34, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 368.856}
  - problem: {dtype: e4m3, m: 4096, n: 7168, k: 2048, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 105.291, spread: 0.004, trials: 27, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 112.860}
  - problem: {dtype: e4m3, m: 4096, n: 7168, k: 2048, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 5, split_k: 1, band: 16, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 108.005, spread: 0.004, trials: 32, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 120.795}
  - problem: {dtype: e4m3, m: 4096, n: 28672, k: 4096, transa: n, transb: t, scaling: row}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 4, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 784.140, spread: 0.006, trials: 75, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 798.856}
  - problem: {dtype: e4m3, m: 4096, n: 28672, k: 4096, transa: n, transb: t, scaling: block}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 192, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 2, cluster_n: 1, cluster_k: 1, store_buffers: 2, stages: 10, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 802.092, spread: 0.008, trials: 23, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 868.374}
  - problem: {dtype: e4m3, m: 16384, n: 4096, k: 7168, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 256, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 2, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 982.189, spread: 0.002, trials: 146, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 16384, n: 7168, k: 2048, transa: n, transb: t, scaling: block, experts: 32}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 16, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 506.488, spread: 0.001, trials: 130, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 32768, n: 1536, k: 2048, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 2, stages: 11, split_k: 1, band: 8, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 263.703, spread: 0.003, trials: 90, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: e4m3, m: 32768, n: 2048, k: 768, transa: n, transb: t, scaling: block, experts: 128}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 256, tile_k: 128, consumers: 2, pingpong: 0, cluster_m: 1, cluster_n: 1, cluster_k: 1, store_buffers: 1, stages: 9, split_k: 1, band: 8, stagger: 0, early_launch: 0, held_chunks: 0, promotion: 128, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 156.468, spread: 0.006, trials: 102, driver: "580.178.04", compiler: nvrtc 13.0}
  - problem: {dtype: i8, m: 4096, n: 4096, k: 4096, transa: n, transb: t}
    template: wgmma
    revision: 2
    params: {widths: 1, swap: 0, tile_m: 128, tile_n: 128, tile_k: 128, consumers: 2, pingpong: 1, cluster_m: 1, cluster_n: 2, cluster_k: 1, store_buffers: 1, stages: 6, split_k: 1, band: 32, stagger: 0, early_launch: 1, held_chunks: 0, promotion: 256, fill_waves: 1, cut_tail: 1, strands: 1, lookahead: 1}
    measured: {us: 98.266, spread: 0.003, trials: 18, driver: "580.178.04", compiler: nvrtc 13.0, vendor: cuBLASLt, vendor_version: "13.1.0", vendor_us: 100.029}
