# What weights.h can decode, for a manifest with tile_k. It is included first. Edition 1.3.
derived:
  group_steps: if(weights, group_size, 32)  # without weights, it only has to compile
  # The bytes of a column's records in a stage. No copy is shorter than 16.
  stage_records: tile_k / group_steps * record_bytes
  record_pitch: max(16, stage_records)
constraints:
  - "!mxfp4 || dtype == bf16"
