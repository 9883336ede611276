format: 1
name: mma
revision: 1
about: NVIDIA's tensor cores through mma.sync, under CUDA or OpenCL
source: mma.cl
include: [repack.part.yaml, reduce.part.yaml]
applies:
  - if(dtype == f16, sm >= 75, if(dtype == e4m3, cuda && sm >= 89, sm >= 80 && in(dtype, bf16, tf32, i8, f64)))
  - max(m, n, k) < 2147000000
params:
  tile_m: {values: [16, 32, 64, 128, 256], default: 64}
  tile_n: {values: [16, 32, 64, 128, 256], default: 64}
  tile_k: {values: [8, 16, 32, 64, 128, 256], default: "if(local_memory > 99000 || tile_m + tile_n <= 96, 128, 64) / dtype_size"}
  warp_m: {values: [16, 32, 64], default: "max(16, min(64, tile_m / 2))"}
  warp_n: {values: [16, 32, 64], default: "max(16, min(256 / sum_size, tile_n / 2))"}
  padding: [1, 0]
  stages: {values: [2, 3, 4, 5, 6], default: "if(sm < 80, 2, max(2, min(3 + (tile_m + tile_n <= 128), local_memory / ((tile_m + tile_n) * (tile_k * dtype_size + 32 * padding)))))"}
  repack: [0, 1]
  occupancy: [1, 2, 3, 4]
  split_k: [1, 2, 3, 4, 6, 8, 12, 16, 22, 33, 44, 66, 132, 264, 396, 528, 792]
  band: {values: [1, 4, 8, 16], default: 8}
  early_launch: [0, 1]
  early_fetch: [0, 1, 2]
presets:
  - {tile_m: 128, tile_n: 128, tile_k: "if(dtype == f64 && cuda, 16, 64 / dtype_size)", padding: 0, early_fetch: 2}
  - {tile_m: 128, tile_n: 64, padding: 0, early_fetch: 2}
  - {when: dtype == f64, tile_m: 128, tile_n: 64, warp_m: 32}
  - {tile_m: 64, tile_n: 64}
  - {when: "min(align_a, align_b) < 4", tile_m: 64, tile_n: 64, tile_k: 128 / dtype_size, warp_m: 32, warp_n: 16, stages: 2}
  - {tile_m: 32, tile_n: 32}
  - {tile_m: 16, tile_n: 64, warp_n: 16}
  - {tile_m: 16, tile_n: 16, tile_k: 256 / dtype_size}
derived:
  # ldmatrix can transpose 16-bit elements, and wider ones are read singly; bytes must run along k.
  flip_a: dtype_size == 1 && transa
  flip_b: dtype_size == 1 && !transb
  pack_a: flip_a || (repack && align_a < 16)
  pack_b: flip_b || (repack && align_b < 16)
  a_along_k: "!transa || flip_a"
  b_along_k: transb || flip_b
  copy_a: if(sm < 80, 0, if(pack_a, 16, if(align_a < 4, 0, align_a)))
  copy_b: if(sm < 80, 0, if(pack_b, 16, if(align_b < 4, 0, align_b)))
  ragged_a: copy_a && !pack_a && if(transa, m, k) * dtype_size % max(copy_a, 1)
  ragged_b: copy_b && !pack_b && if(transb, k, n) * dtype_size % max(copy_b, 1)
  pitch_a: if(a_along_k, tile_k, tile_m) * dtype_size + padding * if(dtype_size == 8 || (dtype_size == 4 && !a_along_k), 32, 16)
  pitch_b: if(b_along_k, tile_k, tile_n) * dtype_size + padding * if(dtype_size == 8 || (dtype_size == 4 && !b_along_k), 32, 16)
  a_bytes: if(a_along_k, tile_m, tile_k) * pitch_a
  stage_bytes: a_bytes + if(b_along_k, tile_n, tile_k) * pitch_b
  threads: 32 * (tile_m / warp_m) * (tile_n / warp_n)
  paired_c: align_c >= 2 * out_size
  partial: split_k > 1
  copies_a: ceil_div(tile_m * tile_k * dtype_size / if(copy_a, copy_a, 16), max(threads, 1))
  copies_b: ceil_div(tile_n * tile_k * dtype_size / if(copy_b, copy_b, 16), max(threads, 1))
  registers: 36 + warp_m * warp_n * sum_size / 128 + (warp_m + warp_n) / 2 + 9 * (!copy_a * copies_a + !copy_b * copies_b)
  k_tiles: ceil_div(k, tile_k)
  groups: ceil_div(m, tile_m) * ceil_div(n, tile_n) * batch * split_k

  # The estimate, in cycles, as for simt. GPUs for graphics have slow f64 and half-rate f32 sums.
  resident: max(1, min(65536 / max(threads * (registers + 16), 1), 2048 / max(threads, 1), if(in(sm, 80, 90, 100), 163000, 99000) / (stages * stage_bytes)))
  load: ceil_div(groups, compute_units)
  together: min(load, resident)
  mma_tenths: if(dtype == f64, if(sm == 90, 162, if(in(sm, 80, 100), 320, 10000)), if(in(sm, 90, 100), if(dtype == e4m3, 395, 198), if(sm == 80, 80, 240)))
  step_cycles: max(warp_m * warp_n / 128 * mma_tenths / 10, (warp_m + warp_n) * 170 / 100, 30)
  copy_cycles: (!!copy_a * copies_a + !!copy_b * copies_b) * 8 + (!copy_a * copies_a + !copy_b * copies_b) * 103
  warp_cycles: tile_k * dtype_size / 32 * step_cycles + copy_cycles + 9
  tile_cycles: max(warp_cycles * ceil_div(together * threads, 128) * if(together * threads < 256, 100, 101) / 100, if(copy_a && copy_b, 3400 / (2 * stages - 2 + !!early_fetch), 1500), together * (tile_m + tile_n) * tile_k * dtype_size * 23 / 1000)
  cycles: ceil_div(load, together) * (ceil_div(k_tiles, split_k) * tile_cycles + 209 + stages * copy_cycles * 173 / 100 + together * tile_m * tile_n * if(paired_c, 186, 578) / 1000)
  memory_ns: operand_bytes * 103 / 100 / bandwidth
constraints:
  - warp_m <= tile_m && warp_n <= tile_n && threads <= 512
  - tile_k * dtype_size >= 64 && tile_k * dtype_size <= 512
  - copies_a + copies_b <= 32
  - registers <= min(255, 65536 / (threads * occupancy))
  - occupancy == 1 || (cuda && occupancy * stages * stage_bytes <= local_memory && occupancy * threads <= 1024)
  - repack == 0 || min(align_a, align_b) < 16
  - early_launch == 0 || (cuda && sm >= 90)
  - split_k <= k_tiles
estimate: repack_ns + reduce_ns + 1700 + max(cycles * 1000 / clock_mhz, memory_ns) + min(cycles * 1000 / clock_mhz, memory_ns) * 210 / 1000
launches:
  - kernel: gemm
    threads: threads
    groups: groups
    shared_memory: stages * stage_bytes
    dependent: true
    args:
      - buffer source_a
      - long source_lda
      - long source_stride_a * (batch_a > 1)
      - buffer source_b
      - long source_ldb
      - long source_stride_b * (batch_b > 1)
      - buffer c
      - long ldc
      - long stride_c
      - buffer bias
      - buffer scale_a
      - buffer scale_b
      - scalar alpha
      - scalar beta
      - long m
      - long n
      - long k
      - buffer partials
      - int batch
      - int split_k
      - int band
      - int early_launch
