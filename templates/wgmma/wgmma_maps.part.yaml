# Where wgmma's tensor maps find X and Y: in the operands, or in their repacked copies or planes.
# Edition 1.1.
derived:
  depth: if(planes, planes_ld, k)
  x_size: if(packed, 1, element_size)
  x_pitch: if(packed, packed_pitch, 128)
  a_buffer: if(planes, planes_a, source_a)
  b_buffer: if(planes, planes_b, source_b)
  # A map's line has one of each strand, side by side.
  b_strands: if(strands_of_k, strands, 1)
  k_lines: k / b_strands
  x_beside: if(swap, (b_strands - 1) * ldb, (strands - 1) * lda)
  y_beside: swap * (strands - 1) * lda
  a_ld: if(planes, planes_ld, source_lda * strands)
  b_ld: if(planes, planes_ld, source_ldb * b_strands)
  a_stride: if(planes, planes_ld * m, if(batch_a > 1, source_stride_a, a_ld))
  b_stride: if(planes, planes_ld * n, if(batch_b > 1, source_stride_b, b_ld))
  c_ld: ldc * if(strands_of_m, strands, 1)
  c_stride: if(batch > 1, stride_c, ldc)
  x_buffer: if(swap, b_buffer, a_buffer)
  y_buffer: if(swap, a_buffer, b_buffer)
  x_ld: if(swap, b_ld, a_ld)
  y_ld: if(swap, a_ld, b_ld)
  x_stride: if(swap, b_stride, a_stride)
  y_stride: if(swap, a_stride, b_stride)
