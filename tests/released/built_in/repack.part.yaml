# Copies A or B into the workspace first, with rows aligned to 128 bytes. The manifest gives pack_a
# and pack_b, and flip_a and flip_b to transpose on the way. Its kernel then reads source_a, with
# source_lda and source_stride_a, and likewise for B.
workspace:
  packed_a: if(pack_a, batch_a * source_stride_a * dtype_size, 0)
  packed_b: if(pack_b, batch_b * source_stride_b * dtype_size, 0)
derived:
  a_lines: if(transa, k, m)
  a_length: if(transa, m, k)
  b_lines: if(transb, n, k)
  b_length: if(transb, k, n)
  source_a: if(pack_a, packed_a, a)
  source_b: if(pack_b, packed_b, b)
  source_lda: if(pack_a, round_up(if(flip_a, a_lines, a_length), 128 / dtype_size), lda)
  source_ldb: if(pack_b, round_up(if(flip_b, b_lines, b_length), 128 / dtype_size), ldb)
  source_stride_a: if(pack_a, source_lda * if(flip_a, a_length, a_lines), stride_a)
  source_stride_b: if(pack_b, source_ldb * if(flip_b, b_length, b_lines), stride_b)
  groups_a: if(pack_a, if(flip_a, ceil_div(a_lines, 64) * ceil_div(a_length, 64) * batch_a, ceil_div(batch_a * a_lines * ceil_div(a_length * dtype_size, 16), 512)), 0)
  groups_b: if(pack_b, if(flip_b, ceil_div(b_lines, 64) * ceil_div(b_length, 64) * batch_b, ceil_div(batch_b * b_lines * ceil_div(b_length * dtype_size, 16), 512)), 0)
  repack_ns: if(pack_a || pack_b, 2000, 0) + (pack_a * batch_a * m + pack_b * batch_b * n) * k * dtype_size * 5 / 2 / bandwidth
constraints:
  - max(groups_a, groups_b) < 1 << 22
before:
  - kernel: repack
    source: repack.cl
    when: pack_a || pack_b
    threads: 256
    groups: groups_a + groups_b
    shared_memory: if(flip_a || flip_b, 64 * (64 * dtype_size + max(4, dtype_size)), 0)
    dependent: true
    args:
      - int groups_a
      - buffer a
      - long lda
      - long stride_a
      - buffer packed_a
      - long source_lda
      - long source_stride_a
      - int a_lines
      - int a_length
      - int batch_a
      - buffer b
      - long ldb
      - long stride_b
      - buffer packed_b
      - long source_ldb
      - long source_stride_b
      - int b_lines
      - int b_length
      - int batch_b
