# What mma_instruction.h asks of a manifest with warp_m and warp_n. It is included first. Edition 1.4.
derived:
  in_doubles: mma_in_doubles
  # The bytes that a warp reads of a line at once: 16 by ldmatrix, and more where elements go singly.
  read_along_k: max(16, 4 * dtype_size)
  read_across_k: if(dtype_size >= 4, 32, 16)
  # The data centre's tensor cores are the fast ones. These are the cycles of one mma.sync, but for doubles.
  hopper_rates: in(sm, 90, 100, 103)
  fast_rates: sm == 80 || hopper_rates
  word_cycles: if(fast_rates, 8, 24)
  sum_registers: warp_m * warp_n * (1 + in_doubles) * (1 + complex) / 32
