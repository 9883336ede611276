# For a manifest whose `early_launch` lets the next kernel start before this one ends. Edition 1.1.
constraints:
  - early_launch == 0 || has_clusters
