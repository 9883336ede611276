# What fragment.h needs. It is included first. Edition 1.1.
derived:
  pairs_align: align_c >= min(2 * out_size, 16)
