# Whether wgmma streams B. Edition 1.1.
derived:
  # A quantised model's weights outgrow the cache together, if not alone. With experts, a stage must
  # take all that a miss brings in.
  streams_b: (b_outgrows_cache || scaling || weights || experts) && if(routed, slabs > 1 && m <= routed_tile * experts / 2, m <= 512 && m < n)
